// @ts-check
// Carries the screens' messages over NiceGUI's socket. This rests on the insides of nicegui.js.

import { reload, setHost, setOnline } from "./connection.js";

// These are not awaited here, so that the socket connects while they are still on their way.
const screens = import("./screens.js");
const sound = import("./sound.js");

const PATIENCE = { timeout: 4000, requestTimeout: 10_000, reconnectionDelayMax: 1500 };
const SHORT_LIFE_MS = 10_000;
const SHORT_LIVES_BEFORE_POLLING = 2;

/** nicegui.js and socket.io.min.js are classic scripts, which leave untyped globals. @type {any} */
const globals = window;

/** The browser's half of ScreenElement, in kidsgames/web/childrens_page.py. */
const screenElement = {
  props: ["first", "muted"],
  emits: ["message"],
  methods: {
    /** @type {(kind: string, content: unknown) => void} */
    receive: (kind, content) => void screens.then(({ receive }) => receive(kind, content)),
  },
  render: () => globals.Vue.h("div"),
  /** @this {any} */
  mounted() {
    setHost({
      send: (message) => this.$emit("message", message),
      remember(values) {
        const query = new URLSearchParams({ ...values, path: location.pathname });
        fetch(`/remember?${query}`, { method: "POST", keepalive: true }).catch(() => {});
      },
    });
    sound.then(({ setMuted }) => setMuted(this.muted), reload);
    screens.then(({ open }) => open(this.$el, globals.Vue.toRaw(this.first)), reload);
  },
};

/**
 * @param {unknown} Vue
 * @param {{elements: object, options: object}} values
 */
export function start(Vue, { elements, options }) {
  const io = globals.io;
  globals.Vue = Vue;
  globals.io = (/** @type {string} */ url, /** @type {object} */ given) => io(url, { ...given, ...PATIENCE });
  const app = globals.createApp(elements, { ...options, transports: ["websocket", "polling"] });
  app.component("kidsgames-screen", screenElement).mount("#app");
  guard(globals.socket);
}

/** @param {any} socket */
function guard(socket) {
  let connectedAt = 0;
  let shortLives = 0;
  let isPolling = false;

  /** A proxy may let a websocket hang, or cut it as soon as it opens. Polling is tried in turn. */
  function switchTransport() {
    isPolling = !isPolling;
    shortLives = 0;
    socket.io.opts.transports = isPolling ? ["polling"] : ["websocket", "polling"];
  }

  function reconnect() {
    // NiceGUI does this only for its own attempts, and would reload a page that asks for too much.
    socket.io.opts.query.next_message_id = globals.nextMessageId;
    socket.disconnect().connect();
  }

  socket.on("connect", () => {
    connectedAt = performance.now();
    setOnline(true);
  });
  socket.on("disconnect", (/** @type {string} */ reason) => {
    setOnline(false);
    socket.sendBuffer = [];
    shortLives = performance.now() - connectedAt < SHORT_LIFE_MS ? shortLives + 1 : 0;
    if (isPolling || shortLives === SHORT_LIVES_BEFORE_POLLING) switchTransport();
    if (reason === "io server disconnect") reconnect();
  });
  // NiceGUI's own handler reloads after a time-out, which would land on the browser's error page.
  socket.off("connect_error").on("connect_error", (/** @type {Error} */ error) => {
    setOnline(false);
    if (!socket.active) reload(); // The server has restarted, or has forgotten this page.
    else if (error.message === "timeout" || isPolling) switchTransport();
  });

  // A tablet that wakes may be waiting on an attempt that died in its sleep.
  const wake = () => !document.hidden && !socket.connected && reconnect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}
