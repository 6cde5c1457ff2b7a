// What we add to simcord's page.

// It opens at the oldest message. As in Discord, keep to the newest until the reader scrolls up, and show an answer.
const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
let following = true;
let byHand = false; // simcord scrolls too, by a few pixels, as pictures load
let newest = null;
for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  timeline.addEventListener(type, () => { byHand = true; }, { passive: true });
}
timeline.addEventListener("scroll", () => {
  const isAtEnd = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  following = isAtEnd || (following && !byHand);
});
function follow() {
  if (messages.lastElementChild !== newest && window.simcordPreview?.pendingAction) following = true;
  newest = messages.lastElementChild;
  if (!following) return;
  byHand = false;
  timeline.scrollTop = timeline.scrollHeight;
  timeline.dispatchEvent(new Event("scroll")); // or simcord would put it back before it heard
}
new MutationObserver(follow).observe(messages, { childList: true });
for (const each of [timeline, messages]) new ResizeObserver(follow).observe(each);

// A link to a channel leads to the simulation's, however it is opened. Other links lead nowhere.
const [person] = location.hash.split("/");
new MutationObserver(() => {
  for (const link of messages.querySelectorAll("a[href^='http']")) {
    const [, kind, , channel] = link.pathname.split("/");
    if (kind === "channels") Object.assign(link, { href: `/${person}/${channel}`, target: "_top" });
    else link.removeAttribute("href");
  }
}).observe(messages, { childList: true, subtree: true });

// Enter sends a command that needs no option, unless the visitor has moved down its list of options.
document.addEventListener("keydown", (event) => {
  const isChoosing = document.querySelector(".command-suggestion.is-active:not(:first-child)");
  if (event.key !== "Enter" || !event.target.matches(".command-chip") || isChoosing) return;
  event.preventDefault();
  event.stopPropagation();
  document.getElementById("channel-composer").requestSubmit();
}, { capture: true });
