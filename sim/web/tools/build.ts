// Usage: build page HELP.json OUT.html INSIDE.json DEFAULT.hex [OTHER.hex...]
//        build program ENTRY.ts OUT.cjs
import { writeFileSync } from "node:fs";
import { bundle } from "./bundle";
import { assemblePage } from "./page";

const SHEBANG = "#!/usr/bin/env -S node --test-reporter=tap";

async function main([kind, input, output, ...others]: string[]): Promise<void> {
  if (kind === "page") {
    const [insideFile, ...hexFiles] = others;
    writeFileSync(output, await assemblePage(input, insideFile, hexFiles));
    return;
  }
  // A program lies in the build folder, far from the packages that cannot be bundled.
  const banner = { js: `${SHEBANG}\nmodule.paths.push(process.cwd() + "/sim/web/node_modules");` };
  const external = ["playwright-core", "selenium-webdriver"];
  const program = await bundle(input, { platform: "node", external, banner });
  writeFileSync(output, program, { mode: 0o755 });
}

void main(process.argv.slice(2));
