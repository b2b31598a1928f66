// The words of the view of CArdS, in English and Japanese.
import type { Phrase } from "../../page/language";

export const TEXTS = {
  showCounts: ["Show how many secrets are left", "残っている候補の数を見る"],
  onlyCounts: [
    "CArdS has no hints, so until the duel is over you see how many secrets are left, but not which.",
    "CArdS にはヒントがないので、対戦が終わるまでは候補の数だけを出します。どの数が残っているかは出しません。",
  ],
  noRows: [
    "Each side can hide any number of three different digits. Calls and reports rule some out, and a defence can bring some back.",
    "どちらも、数字の重ならない3桁の数をかくします。コールやカードで候補はへり、防御でもどることもあります。",
  ],

  call: [
    "A secret stays only if it would give this call these marks.",
    "このコールで同じ結果になる候補だけが残ります。",
  ],
  dbL: [
    "To call twice with dOUbLE, the secret's owner had to show this digit.",
    "dOUbLE で2回コールするかわりに、持ち主がこの数字を見せました。",
  ],
  HL: [
    "HI LO told which digits are low (L) and which are high (H).",
    "HI LO で、それぞれの桁がロー（L）かハイ（H）かがわかりました。",
  ],
  tAr: [
    "tArGEt told where this digit is, or that it is absent.",
    "tArGEt で、この数字の位置、または入っていないことがわかりました。",
  ],
  SLASH: [
    "SLASH told the largest digit less the smallest.",
    "SLASH で、最大の数字と最小の数字の差がわかりました。",
  ],
  SHUFFLEd: [
    "After SHUFFL the digits may be in any order, so every order of each secret that was left is possible.",
    "SHUFFL のあとは数字の順番がわからないので、残っていた候補のどの並べかえもありえます。",
  ],
  CHG: [
    "CHAnGE put a new digit in this place, low for low (L) or high for high (H).",
    "CHAnGE で、この桁がロー（L）同士かハイ（H）同士で、別の数字に変わりました。",
  ],
  back: ["Secrets brought back: $1.", "もどった候補：$1こ。"],
  out: ["Secrets ruled out: $1.", "消えた候補：$1こ。"],
} as const satisfies Record<string, Phrase>;
