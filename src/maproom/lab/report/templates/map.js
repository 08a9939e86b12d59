// Repaints the map for the chosen variant and round. The colours and words come ready made.
const byId = (id) => document.getElementById(id);
const layers = JSON.parse(byId("layers").textContent);
const { layer, round, when, near } = byId("controls").elements;
const paths = new Map([...document.querySelectorAll("[data-zone]")].map((p) => [p.dataset.zone, p]));
const held = new Set(layers.flatMap((each) => Object.keys(each.zones)));
const blank = byId("layers").dataset.blank;
let pointed = null;

function paint() {
  const { zones, is_change } = layers[layer.selectedIndex];
  const number = round.valueAsNumber;
  for (const zone of held) {
    const path = paths.get(zone);
    if (!path) continue;
    const title = path.firstElementChild;
    const steps = Object.hasOwn(zones, zone) ? zones[zone] : [];
    const step = steps.findLast(([from]) => from <= number);
    path.setAttribute("fill", step ? step[1] : blank);
    title.textContent = step ? step[2] : title.textContent.split(": ")[0];
  }
  when.value = number === 0 ? "At the start" : `After round ${number}`;
  byId("holding").hidden = is_change;
  byId("gaining").hidden = !is_change;
  describe();
}

function describe() {
  byId("pointed").textContent = pointed?.textContent || "Point at a zone for its figures.";
}

function point(event) {
  pointed?.classList.remove("pointed");
  pointed = event.target.closest("[data-zone]");
  pointed?.classList.add("pointed");
  describe();
}

function zoom() {
  const map = byId("map");
  map.classList.toggle("close", near.checked);
  map.scrollTo((map.scrollWidth - map.clientWidth) / 2, (map.scrollHeight - map.clientHeight) / 3);
  pointed?.scrollIntoView({ block: "nearest", inline: "center" });
}

byId("controls").hidden = false;
byId("controls").addEventListener("input", paint);
byId("map").addEventListener("pointerover", point);
near.addEventListener("change", zoom);
paint();
