// Put at the top of a page by browser.rs. It uses the page as a reader would, and leaves a report.
{
  const seen = { errors: [] };
  addEventListener("error", (event) => seen.errors.push(event.message ?? "a load failed"), true);
  addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => seen.errors.push(event.blockedURI));
  navigator.clipboard.writeText = async (text) => (seen.copied = text);

  const find = (selector) => document.querySelector(selector);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const captions = () => [...document.querySelectorAll(".caption")].map((caption) => caption.textContent);
  const moment = () => parseInt(find("#position").textContent) - 1;

  const usePlayer = async (slider) => {
    Object.assign(seen, { opened: moment(), opening: captions(), last: Number(slider.max) });
    for (let step = 0; step <= seen.last; step++) press("ArrowRight");
    Object.assign(seen, { stepped: moment(), ending: captions() });
    press("Home");
    press(" ");
    await new Promise((done) => setTimeout(done, 1200));
    seen.played = moment();
    slider.value = 3;
    slider.dispatchEvent(new Event("input"));
    seen.slid = moment();
  };

  addEventListener("load", async () => {
    if (find("#slider")) await usePlayer(find("#slider"));
    find("#copy")?.click();
    const background = () => (find("#theme").click(), getComputedStyle(document.body).backgroundColor);
    seen.themes = new Set([background(), background()]).size;
    document.body.style.width = "340px";
    seen.overflows = document.body.scrollWidth > 340;
    seen.requests = performance.getEntriesByType("resource").length;
    seen.text = document.body.innerText;
    const report = Object.assign(document.createElement("script"), { type: "text/plain" });
    report.textContent = JSON.stringify(seen).replaceAll("<", "\\u003c");
    document.body.append(report);
  });
}
