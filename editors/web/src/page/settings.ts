// The form #settings is the only record of them; the names of its fields are those of the server's settings.
import { byId } from "./dom";
import { recall, remember } from "./files";

export class Settings {
  private readonly form = byId("settings") as HTMLFormElement;
  private readonly systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  onChange: () => void = () => undefined;

  constructor() {
    const fields = [...this.form.querySelectorAll<HTMLInputElement>("[name]")];
    for (const field of fields) {
      const saved = recall(`cgt.setting:${field.name}`);
      if (saved === undefined) continue;
      if (field.type === "checkbox") field.checked = saved === "true";
      else field.value = saved;
    }
    this.form.onsubmit = () => false;
    this.form.onchange = this.systemIsDark.onchange = () => {
      if (!this.form.reportValidity()) return;
      for (const field of fields) remember(`cgt.setting:${field.name}`, field.type === "checkbox" ? String(field.checked) : field.value);
      this.paint();
      this.onChange();
    };
    this.paint();
  }

  forServer(): object {
    const data = new FormData(this.form);
    return {
      theme: this.theme(),
      style: data.get("style"),
      timeout: Number(data.get("timeout")),
      memory: Number(data.get("memory")),
      math: data.has("math"),
      answers: data.has("answers"),
      inlayHints: { values: data.has("values"), claims: data.has("claims") },
    };
  }

  private theme(): string {
    const chosen = new FormData(this.form).get("theme");
    return chosen === "dark" || (chosen !== "light" && this.systemIsDark.matches) ? "dark" : "light";
  }

  private paint(): void {
    document.documentElement.dataset.theme = this.theme();
  }
}
