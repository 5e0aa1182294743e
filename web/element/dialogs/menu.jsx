import { MODES } from "#modes";
import { Button } from "../ui/controls.jsx";
import { Dialog } from "./dialog.jsx";

/** @param {import("./index.jsx").DialogProps} props */
export function Menu({ page, close }) {
  /** @param {"help" | "options" | "share" | "open" | "keys"} name */
  const wayTo = (name) => (
    <Button
      action={name}
      label={`menu.${name}`}
      icon={name}
      look="quiet"
      run={() => page.dialogs.show(name)}
    />
  );
  const modes = Object.entries(MODES).map(([name, { Ctrl }]) => {
    const entry = Ctrl.menuEntry;
    if (!entry || (entry.needs && !page.offers(entry.needs))) return null;
    const run = () => {
      close();
      page.attempt(entry.start(page).then(page.show));
    };
    return (
      <Button
        key={name}
        action={name}
        label={entry.label}
        icon={entry.icon}
        look="quiet"
        run={run}
      />
    );
  });
  return (
    <Dialog title="bar.menu" close={close} look="narrow" focus=".list button">
      <div class="list">
        {wayTo("help")}
        {wayTo("options")}
        {modes}
        {wayTo("share")}
        {page.mayOpen && wayTo("open")}
        {wayTo("keys")}
      </div>
    </Dialog>
  );
}
