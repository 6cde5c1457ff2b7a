// What we add to simcord's page.

// It opens at the oldest message. As in Discord, keep to the newest until the reader scrolls up, and show an answer.
const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
let following = true;
let lastTop = 0;
let newest = null;
timeline.addEventListener("scroll", () => {
  const isAtEnd = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  following = isAtEnd || (following && timeline.scrollTop >= lastTop);
  lastTop = timeline.scrollTop;
});
function follow() {
  if (messages.lastElementChild !== newest && window.simcordPreview?.pendingAction) following = true;
  newest = messages.lastElementChild;
  if (!following) return;
  timeline.scrollTop = timeline.scrollHeight;
  timeline.dispatchEvent(new Event("scroll")); // or simcord would put it back before it heard
}
new MutationObserver(follow).observe(messages, { childList: true });
for (const each of [timeline, messages]) new ResizeObserver(follow).observe(each);

// A link to a channel stays in the simulation, and no other link leaves it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='http']");
  if (!link) return;
  event.preventDefault();
  const [, kind, , channel] = link.pathname.split("/");
  if (kind === "channels") parent.dispatchEvent(new CustomEvent("go-to-channel", { detail: channel }));
});
