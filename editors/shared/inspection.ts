// What there is to say of the thing under the cursor.
import { button, type Child, element, picture } from "./dom";
import type { Inspection, Opening } from "./protocol";

function derivationLine(text: string): Child[] {
  const [, code = "", comment = ""] = /^((?:[^"#]|"[^"]*")*)(.*)$/s.exec(text) ?? [];
  return [code, comment !== "" && element("span", { class: "cgt-muted" }, comment), "\n"];
}

export function drawInspection(inspection: Inspection | null, play: (opening: Opening) => void): Child[] {
  if (!inspection) return [element("p", { class: "cgt-muted" }, "Put the cursor on a game or a claim.")];
  const { source, value, facts, pictures, derivation, opening } = inspection;
  const start = (): void => {
    if (opening) play(opening);
  };
  const figures = pictures.map(({ title, svg }) => {
    const image = picture(svg, title);
    if (opening && title === "Position") {
      image.classList.add("cgt-playable");
      image.title = "Click to play";
      image.addEventListener("click", start);
    }
    return element("div", {}, element("h2", {}, title), image);
  });
  const playButton = button("play", start, "Play this game");
  playButton.className = "cgt-primary";
  return [
    element("h2", {}, "At the cursor"),
    element("pre", {}, source),
    value !== "" && element("pre", { class: "cgt-value" }, value),
    element("ul", { class: "cgt-facts" }, ...facts.map((fact) => element("li", {}, fact))),
    opening && playButton,
    element("div", { class: "cgt-pictures" }, ...figures),
    derivation !== "" && element("h2", {}, "Derivation"),
    derivation !== "" && element("pre", {}, ...derivation.trimEnd().split("\n").flatMap(derivationLine)),
  ];
}
