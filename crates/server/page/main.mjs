// Starts the page, and keeps its language and its theme.
import { element, onClick } from "./dom.mjs";
import { resume, settled } from "./drafts.mjs";
import "./problem.mjs";
import "./recent.mjs";
import { migrate } from "./released.mjs";
import "./result.mjs";
import { complain } from "./server.mjs";
import { say, state, update, view } from "./state.mjs";
import { setting } from "./store.mjs";

const other = () => (state.lang === "ko" ? "en" : "ko");

view(
  () => [],
  () => {
    document.documentElement.lang = state.lang;
    Object.assign(element("other-language"), { lang: other(), textContent: other() === "ko" ? "한국어" : "English" });
    for (const [attribute, property] of [["say", "textContent"], ["say-placeholder", "placeholder"], ["say-label", "ariaLabel"], ["say-title", "title"]]) {
      for (const it of document.querySelectorAll(`[data-${attribute}]`)) Object.assign(it, { [property]: say(it.getAttribute(`data-${attribute}`) ?? "") });
    }
  },
);
view(() => [state.theme], () => (document.documentElement.dataset.theme = state.theme));

onClick("other-language", () => {
  update({ lang: other() });
  setting("localStorage", "banrye-lang", state.lang);
  const address = new URL(location.href);
  address.searchParams.set("lang", state.lang);
  history.replaceState(null, "", address);
});
onClick("theme", () => {
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  update({ theme: isDark ? "light" : "dark" });
  setting("localStorage", "banrye-theme", state.theme);
});

await migrate().catch(complain);
const chosen = new URLSearchParams(location.search).has("lang") ? null : setting("localStorage", "banrye-lang");
update({ lang: chosen ?? state.lang, theme: setting("localStorage", "banrye-theme") ?? "" });
await resume();
await settled();
// Nothing can be typed before the draft is there, which would overwrite it.
element("page").hidden = false;
element("problem").focus();
element("problem").select();
