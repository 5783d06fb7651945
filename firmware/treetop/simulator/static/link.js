// The socket to the simulator, reopened for as long as the page lives.

const RETRY_MS = 1000;

/** Returns the function that sends a message. While the link is down, messages are dropped. */
export function connect({ onMessage, onLost }) {
  let socket;

  function open() {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.addEventListener("message", (event) => onMessage(JSON.parse(event.data)));
    socket.addEventListener("close", () => {
      onLost();
      setTimeout(open, RETRY_MS);
    });
  }

  open();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
