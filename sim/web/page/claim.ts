// Which of the browser's windows has the toy, told by two signs in the storage that they share.
//
// A window that wants the toy puts its name on the claim. The one whose name is on the lease then
// stores all that its toy knows, and clears the lease. A browser passes writes on in their order,
// so whoever sees the lease clear also sees that memory. Web Locks promise no such order, and a
// page that is served over plain HTTP has none.
import { recall, remember } from "./storage";

const NAME = `${Date.now()} ${Math.random()}`;

class Sign {
  /** This window's name, or whatever a storage that refuses it has kept. */
  private stored: string | null | undefined;

  constructor(private readonly key: string) {}

  get isOwn(): boolean {
    return recall(this.key) === NAME;
  }

  get isAnothers(): boolean {
    const name = recall(this.key);
    return Boolean(name) && name !== this.stored;
  }

  take(): void {
    if (!this.isOwn) {
      remember(this.key, NAME);
    }
    this.stored = recall(this.key);
  }

  release(): void {
    if (!this.isAnothers) {
      remember(this.key, "");
    }
  }
}

/** Has the name of the window that was last shown or played. */
export const claim = new Sign("kazu.holder");
/** Has the name of the window whose toy may know more than the storage does. */
export const lease = new Sign("kazu.lease");
