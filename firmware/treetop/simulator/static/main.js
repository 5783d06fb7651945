import { Buzzer } from "./buzzer.js";
import { bindControls, showHands } from "./controls.js";
import { Hands } from "./hands.js";
import { connect } from "./link.js";
import { DARK, showPanel, showParts } from "./panel.js";

const buzzer = new Buzzer();
const hands = new Hands((button, down) => send({ type: "button", button, down }), showHands);

const send = connect({
  onMessage(message) {
    if (message.type === "hello") {
      hands.releaseAll();
      showParts(message);
      return;
    }
    // The server writes the page in the box's language.
    if (message.language !== document.documentElement.lang) location.reload();
    showPanel(message);
    buzzer.play(message.tone);
    showState(message.halted ? "halted" : "connected");
  },
  onLost() {
    hands.releaseAll();
    // The last frame may be somebody's secret.
    showPanel(DARK);
    buzzer.play(null);
    showState("lost");
  },
});

function showState(state) {
  document.body.dataset.state = state;
  for (const line of document.querySelectorAll("[data-when]")) {
    line.hidden = line.dataset.when !== state;
  }
}

bindControls(hands);

document.getElementById("plug").addEventListener("click", () => {
  hands.releaseAll();
  send({ type: "restart" });
});

const sound = document.getElementById("sound");
sound.addEventListener("click", () => {
  buzzer.setMuted(!buzzer.muted);
  sound.setAttribute("aria-pressed", String(!buzzer.muted));
});
