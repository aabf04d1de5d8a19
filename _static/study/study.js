"use strict";

const SLOW_MS = 800;
const GIVE_UP_MS = 15000;
const LONGEST_PAUSE_MS = 4000;
const STILL_TYPING_MS = 2000;
const SECOND_PRESS_MS = 1000;
const CLOCK_JUMP_MS = 2000;
const IDLE_TAB_MS = 1500;
const MOST_DOCKED = 0.6; // of the window's height
// A screen reader may give only a click, and dictation only `beforeinput`. A program's own click on
// an option gives a trusted `input`, so that is no sign.
const SIGNS_OF_A_PERSON = ["keydown", "pointerdown", "touchstart", "click", "beforeinput"];

const otherTabs = window.BroadcastChannel ? new BroadcastChannel("study") : null;

let editedAt = -Infinity;

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
// Safari ends an input method's composition before it reports the key, and tells only by this code.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

// A pasted text may hold a NUL, which nobody sees and the database cannot store.
function answersOf(form) {
  const answers = [...new FormData(form)].map(([name, value]) => [name, value.replaceAll("\0", "")]);
  return new URLSearchParams(answers);
}

// Where not all of the parts fit on the screen, the later ones win.
function reveal(...parts) {
  for (const part of parts) part.scrollIntoView({ block: "nearest" });
}

function showStatus(form, name) {
  const status = form.querySelector(".status");
  const text = name ? form.querySelector(`[data-status=${name}]`).innerHTML : "";
  if (status.innerHTML === text) return;
  status.innerHTML = text;
  if (text) reveal(status);
}

// By the fields' names, in the page's order.
function showErrors(form, errors) {
  const parts = Object.entries(errors).map(([name, message]) => {
    const field = form.querySelector(`[name="${name}"]`);
    const error = document.getElementById(`${name}-error`);
    error.innerHTML = message;
    if (field.type !== "radio") field.setAttribute("aria-invalid", true);
    return { field, error };
  });
  const [{ field, error }] = parts;
  field.focus({ preventScroll: true });
  reveal(field.closest(".question") ?? field, field, error);
}

// The server's answer, or null if it is worth asking again.
async function post(address, body) {
  const request = new AbortController();
  setTimeout(() => request.abort(), GIVE_UP_MS);
  try {
    const headers = { accept: "application/json" };
    const reply = await fetch(address, { method: "POST", headers, body, signal: request.signal });
    if (reply.status >= 500 || [408, 429].includes(reply.status)) return null;
    if ([200, 422].includes(reply.status)) return await reply.json();
    const { go_to } = await reply.json().catch(() => ({}));
    return go_to ? { go_to } : { refused: true };
  } catch {
    return null;
  }
}

// Posts a form until the server has what is on the screen. Repeats are safe.
async function send(form) {
  const slow = setTimeout(() => showStatus(form, "saving"), SLOW_MS);
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const body = answersOf(form);
    const answer = await post(form.action, body);
    if (answer && `${body}` === `${answersOf(form)}`) {
      clearTimeout(slow);
      showStatus(form, answer.refused ? "refused" : "");
      return answer;
    }
    if (!answer) {
      clearTimeout(slow);
      showStatus(form, "retrying");
      await sleep(pause * (0.5 + Math.random()));
    }
    while (performance.now() - editedAt < STILL_TYPING_MS) await sleep(100);
  }
}

// Runs one submission at a time. A handler that leaves the page returns true.
function onSubmit(form, handler) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (event.submitter?.hidden || form.getAttribute("aria-busy") === "true") return;
    form.setAttribute("aria-busy", true);
    showStatus(form, "");
    for (const error of form.querySelectorAll("[id$=-error]")) error.innerHTML = "";
    for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    form.setAttribute("aria-busy", Boolean(await handler()));
  });
}

// Without an address, asks the server again, which knows the right page.
function leave(form, address) {
  form.inert = true; // a change made now could no longer be saved
  location.replace(address ?? location.pathname);
  return true;
}

// For a form that is answered by pressing a button. While it is being sent, a later press counts.
function runButtons(form) {
  const pressed = Object.assign(document.createElement("input"), { type: "hidden" });
  form.append(pressed);
  form.addEventListener("submit", ({ submitter }) => {
    Object.assign(pressed, { name: submitter?.name ?? "", value: submitter?.value ?? "" });
  });
  onSubmit(form, async () => {
    const { refused, go_to } = await send(form);
    if (refused) return false;
    if (form.action.endsWith("/clear")) forgetVisitor();
    form.inert = true;
    location.assign(go_to);
    return true;
  });
}

// In a lab, nothing of the last person may stay in this tab, or on show in another.
function forgetVisitor() {
  inStorage((drafts) => drafts.clear());
  otherTabs?.postMessage("cleared");
}

function inStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // the browser forbids storage
  }
}

// Keeps what is typed through a reload or Back, in this tab only. Returns how to forget it.
function keepDraft(form, key) {
  const isTouched = (field) => field.value !== field.defaultValue || field.checked !== field.defaultChecked;
  const touched = [...form.elements].filter(isTouched).map((field) => field.name); // before this ran
  for (const [name, value] of new URLSearchParams(inStorage((drafts) => drafts[key()]) ?? "")) {
    const field = form.elements[name];
    if (field && field.type !== "hidden" && !touched.includes(name)) field.value = value;
  }
  form.addEventListener("input", () => inStorage((drafts) => drafts.setItem(key(), answersOf(form))));
  return () => inStorage((drafts) => drafts.removeItem(key()));
}

// A reload leads to the ending if the survey was saved but its reply lost. It may have been edited since.
async function sendLeftOverSurvey() {
  const own = location.pathname.split("/", 3).join("/") + "/";
  for (const address of inStorage(Object.keys)?.filter((key) => key.startsWith(own)) ?? []) {
    const body = new URLSearchParams(sessionStorage[address]);
    let answer = body.has("sender") ? await post(address, body) : {};
    if (answer?.errors) {
      body.delete("sender"); // so it corrects nothing, and the server says what stands
      answer = await post(address, body);
    }
    if (answer) sessionStorage.removeItem(address);
    if (answer?.go_to && answer.go_to !== location.pathname) location.replace(answer.go_to);
  }
}

// Keeps the whole assistant and the field in sight of a long profile, if that leaves room to read.
function dock(task) {
  const [profile, assistant, earlier, form] = [".profile", ".assistant", ".earlier", "form"].map((part) => task.querySelector(part));
  const height = (part) => part?.offsetHeight ?? 0;
  function measure() {
    const isBeside = form.offsetWidth + profile.offsetWidth <= task.offsetWidth;
    const below = isBeside ? 0 : height(form);
    const fits = below + height(earlier) + height(assistant) <= MOST_DOCKED * innerHeight;
    task.classList.toggle("docked", fits && height(form) < innerHeight);
    task.style.setProperty("--under-earlier", `${below}px`);
    task.style.setProperty("--under-assistant", `${below + height(earlier)}px`);
    const parts = [assistant, earlier, isBeside ? null : form].filter(Boolean);
    const top = parts.find(height);
    const isCovered = profile.getBoundingClientRect().bottom > top?.getBoundingClientRect().top + 4;
    for (const part of parts) part.classList.toggle("covers", part === top && isCovered);
  }
  const watcher = new ResizeObserver(measure);
  for (const part of [profile, assistant, earlier, form].filter(Boolean)) watcher.observe(part);
  for (const event of ["scroll", "resize"]) addEventListener(event, measure);
}

function runTask(form) {
  const { guess, position, stage, response_ms, sign } = form.elements; // `guess` may be two radio buttons
  const field = document.getElementById("guess");
  const asking = document.getElementById("asking");
  const button = form.querySelector("button");
  let shownAt;
  let beingSent = null;
  let sawPerson;

  for (const kind of SIGNS_OF_A_PERSON) addEventListener(kind, (event) => (sawPerson ||= event.isTrusted), true);
  // Not readOnly, which would close a phone's keyboard.
  field.addEventListener("input", () => (guess.value = beingSent ?? guess.value));
  const forgetDraft = keepDraft(form, () => `${location.pathname} ${position.value} ${stage.value}`);

  // Nobody may see the assistant without the person, or the guess would lean on it.
  function beginProfile() {
    shownAt = performance.now();
    sawPerson = false;
    asking.hidden = stage.value === "feedback";
    const control = asking.hidden ? button : field;
    control.focus({ preventScroll: true });
    if (asking.hidden) reveal(button, document.getElementById("feedback"));
    else if (form.closest(".long")) reveal(document.querySelector(".progress"));
    else reveal(field, ...document.querySelectorAll("#profile, .profile, .profile > :first-child"));
  }

  // The second half of a double click or a double Enter would land on the next screen.
  button.addEventListener("click", (event) => {
    const isSecond = event.detail ? event.detail > 1 : performance.now() - shownAt < SECOND_PRESS_MS;
    if (isSecond && !guess.value) event.preventDefault();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.repeat || isComposing(event))) event.preventDefault();
  });

  onSubmit(form, async () => {
    response_ms.value = Math.round(performance.now() - shownAt);
    sign.value = navigator.webdriver ? "driven" : sawPerson ? "person" : "nothing";
    beingSent = guess.value;
    const answer = await send(form);
    beingSent = null;
    if (answer.refused) return false;
    if (answer.error) return showErrors(form, { guess: answer.error });
    forgetDraft();
    if (!answer.next) return leave(form, answer.go_to);

    for (const part of document.querySelectorAll("[data-card]")) {
      part.innerHTML = answer.next[part.dataset.card];
    }
    for (const box of document.querySelectorAll(".assistant")) box.hidden = !answer.next.assistant;
    position.value = document.querySelector("progress").value = answer.next.position;
    stage.value = answer.next.stage;
    guess.value = "";
    for (const option of form.querySelectorAll(":checked")) option.checked = false;
    if (!answer.stored) showStatus(form, "already");
    beginProfile();
  });

  history.scrollRestoration = "manual";
  beginProfile();
}

// Names this page and counts its edits, so that a delayed request cannot undo a later correction.
function signEdits(form, sender) {
  const page = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let edits = 0;
  sender.value = `${page}:${edits}`;
  form.addEventListener("input", () => (sender.value = `${page}:${++edits}`));
}

// By the fields' names, the message for each text that is too long. None is ever cut.
function tooLong(form) {
  const length = (field) => [...field.value.trim().replace(/\s+/g, " ")].length;
  const fields = [...form.querySelectorAll("[data-most]")];
  const over = fields.filter((field) => length(field) > field.dataset.most);
  return Object.fromEntries(over.map(({ name }) => [name, document.getElementById(`${name}-too-long`).innerHTML]));
}

function runQuestions(form) {
  if (form.elements.sender) signEdits(form, form.elements.sender);
  const forgetDraft = keepDraft(form, () => location.pathname);

  form.addEventListener("input", ({ target }) => {
    if (target.dataset.most) document.getElementById(`${target.name}-error`).innerHTML = tooLong(form)[target.name] ?? "";
  });
  // Questions.html has a hidden button for this, which not every browser takes for the first.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
  });

  onSubmit(form, async () => {
    if (Object.keys(tooLong(form)).length) return showErrors(form, tooLong(form));
    const { refused, errors, go_to } = await send(form);
    if (refused) return false;
    if (errors) return showErrors(form, errors);
    forgetDraft();
    return leave(form, go_to);
  });
}

// The server keeps the time. This only shows it, and sends what is typed when it runs out.
// A browser's clocks can be set, or stand still in sleep, so after any jump the server is asked.
function runClock(clock) {
  const sentAt = performance.getEntriesByType("navigation")[0]?.responseStart ?? performance.now();
  let endsAt = sentAt + Number(clock.dataset.msLeft);
  let last = [Date.now(), performance.now()];
  let isAsking = false;
  let isOver = false;
  let alarm;

  function tick() {
    const now = [Date.now(), performance.now()];
    const hasJumped = now.some((time, which) => Math.abs(time - last[which]) > CLOCK_JUMP_MS);
    last = now;
    if (isAsking || isOver) return;
    if (hasJumped) return askServer();
    const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (!seconds) sendLastAnswer();
  }

  async function askServer() {
    isAsking = true;
    const asked = fetch(location.href, { headers: { accept: "application/json" } }).then((reply) => reply.json());
    const answer = await Promise.race([asked.catch(() => null), sleep(CLOCK_JUMP_MS)]);
    if (answer) endsAt = performance.now() + answer.ms_left;
    [isAsking, last] = [false, [Date.now(), performance.now()]];
    setAlarm();
    tick();
  }

  // A hidden tab's repeating timers may be held back for a minute.
  function setAlarm() {
    clearTimeout(alarm);
    alarm = setTimeout(tick, endsAt - performance.now() + 1);
  }

  // If the test is open twice, the tab that was edited last goes first.
  async function sendLastAnswer() {
    isOver = true;
    if (editedAt < 0) await sleep(IDLE_TAB_MS);
    document.getElementById("answer").requestSubmit();
  }

  setInterval(tick, 250);
  setAlarm();
  tick();
}

function runTest(form) {
  const position = form.elements.position.value;
  const forgetDraft = keepDraft(form, () => `${location.pathname} ${position}`);
  const skipping = document.getElementById("skip");
  for (const each of [form, skipping]) {
    onSubmit(each, async () => {
      (each === form ? skipping : form).inert = true; // so that only one of the two is sent
      const { refused, errors, go_to } = await send(each);
      form.inert = skipping.inert = false;
      if (refused) return false;
      if (errors) return showErrors(form, errors);
      forgetDraft();
      return leave(each, go_to);
    });
  }
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    if (!event.repeat && !isComposing(event)) form.requestSubmit();
  });
  form.querySelector(".number input")?.focus({ preventScroll: true });
}

async function awaitServer() {
  for (;;) {
    await sleep(LONGEST_PAUSE_MS * (0.5 + Math.random()));
    const reply = await fetch(location.href, { redirect: "manual" }).catch(() => null);
    if (reply && reply.status < 500) return location.reload();
  }
}

// If a form led here, Back and reload now ask for the page, and do not send the form again.
history.replaceState(null, "", location.href);
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("input", () => {
  editedAt = performance.now();
  otherTabs?.postMessage("edited");
});
otherTabs?.addEventListener("message", ({ data }) => {
  if (data === "edited") editedAt = -Infinity;
  if (data === "cleared") location.replace("/study");
});

document.querySelectorAll(".buttons").forEach(runButtons);
document.querySelectorAll(".long").forEach(dock);
document.querySelectorAll("#task").forEach(runTask);
document.querySelectorAll(".questions").forEach(runQuestions);
document.querySelectorAll("form#answer").forEach(runTest);
document.querySelectorAll("[data-ms-left]").forEach(runClock);
document.querySelectorAll("#unavailable").forEach(awaitServer);
document.querySelectorAll(".leaving").forEach(sendLeftOverSurvey);

const attended = document.querySelector("[data-attend]");
if (attended) {
  history.scrollRestoration = "manual";
  attended.focus();
}
