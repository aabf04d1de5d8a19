"use strict";

const GIVE_UP_MS = 15000;
const LONGEST_PAUSE_MS = 4000;

// Posts a form until the server answers. Repeats are safe: the server keeps the first.
async function send(form, read) {
  const body = new URLSearchParams(new FormData(form));
  const status = form.querySelector(".status");
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const request = new AbortController();
    setTimeout(() => request.abort(), GIVE_UP_MS);
    try {
      const options = { method: "POST", body, redirect: "manual", signal: request.signal };
      const reply = await fetch(form.action, options);
      if (reply.status < 500 && ![408, 429].includes(reply.status)) {
        const result = await read(reply);
        status.innerHTML = "";
        return result;
      }
    } catch {
      // No answer: the same remedy as for a server error.
    }
    if (!status.innerHTML) status.innerHTML = status.dataset.retrying;
    await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
  }
}

// Runs one submission at a time. A handler that leaves the page returns true.
function onSubmit(form, handler) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.getAttribute("aria-busy") === "true") return;
    form.setAttribute("aria-busy", true);
    form.querySelector(".status").innerHTML = "";
    form.setAttribute("aria-busy", Boolean(await handler()));
  });
}

// Asks the server again, which knows the right page.
function resume() {
  location.replace(location.pathname);
  return true;
}

function runTask(form) {
  const { guess, position, response_ms } = form.elements;
  const status = form.querySelector(".status");
  let shownAt = performance.now();

  // The second click of a double click would land on the next profile.
  form.querySelector("button").addEventListener("click", (event) => {
    if (event.detail > 1 && !guess.value) event.preventDefault();
  });

  onSubmit(form, async () => {
    response_ms.value = Math.round(performance.now() - shownAt);
    const hold = (event) => event.preventDefault(); // readOnly would close a phone's keyboard
    guess.addEventListener("beforeinput", hold);
    const answer = await send(form, (reply) => ([200, 422].includes(reply.status) ? reply.json() : {}));
    guess.removeEventListener("beforeinput", hold);
    if (!answer.error && !answer.next) return resume();

    document.getElementById("guess-error").innerHTML = answer.error ?? "";
    guess.setAttribute("aria-invalid", Boolean(answer.error));
    if (answer.next) {
      for (const part of document.querySelectorAll("[data-card]")) {
        part.innerHTML = answer.next[part.dataset.card];
      }
      position.value = document.querySelector("progress").value = answer.next.position;
      if (!answer.stored) status.innerHTML = status.dataset.already;
      guess.value = "";
      shownAt = performance.now();
      document.getElementById("profile").scrollIntoView({ block: "nearest" });
    }
    guess.focus({ preventScroll: Boolean(answer.next) });
  });
}

function runSurvey(form) {
  onSubmit(form, async () => {
    if (await send(form, (reply) => reply.type === "opaqueredirect")) return resume();
    form.submit(); // refused: let the server show why, beside each field
    return true;
  });
}

const task = document.getElementById("task");
const survey = document.getElementById("survey");
if (task) runTask(task);
if (survey) runSurvey(survey);
document.querySelector("[data-attend]")?.focus();
addEventListener("pageshow", (event) => event.persisted && location.reload());
