"use strict";

const main = document.querySelector("main");

function send(files) {
  if (!files.length) return;
  const form = new FormData();
  for (const file of files) {
    form.append("files", file);
    form.append("modified", file.lastModified);
  }
  if (document.querySelector("[name=late]")?.checked) form.append("late", "1");
  const sending = document.getElementById("sending");
  const request = new XMLHttpRequest();
  sending.hidden = false;
  request.upload.onprogress = (event) => (sending.querySelector("progress").value = event.loaded / event.total);
  request.onload = () => location.assign(main.dataset.home);
  request.onerror = () => (sending.firstChild.textContent = "보내지 못했습니다. 폴더는 zip으로 압축하여 놓으세요.");
  sending.onclick = () => location.reload();
  request.open("POST", main.dataset.drop);
  request.send(form);
}

function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dragging");
    send(event.dataTransfer.files);
  });
  document.querySelector("[type=file]")?.addEventListener("change", (event) => send(event.target.files));
}

async function followProgress(bar) {
  const job = await (await fetch(bar.dataset.progress)).json();
  if (!job.busy) {
    scrollTo(0, 0);
    return location.reload();
  }
  document.getElementById("stage").textContent = job.count ? `${job.label} ${job.done} / ${job.count}` : job.label;
  if (job.count) bar.value = job.done / job.count;
  setTimeout(() => followProgress(bar), 250);
}

function readByKeyboard(form) {
  const lines = [...form.querySelectorAll("[name=line]")];
  const showTotal = () => {
    const lost = lines.filter((line) => line.checked).map((line) => form.elements[`lost-${line.value}`]);
    if (form.elements["text-new"].value) lost.push(form.elements["lost-new"]);
    const left = lost.reduce((points, field) => points - Number(field.value), Number(form.elements.points.value));
    form.elements.total.value = form.elements.score.value || Math.round(Math.max(left, 0) * 100) / 100;
  };
  const press = (event) => {
    // By the key's place, so that it works while the keyboard types Hangul.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const field = { KeyC: "comment", KeyS: "score", KeyN: "text-new" }[event.code];
    if (digit === "0") form.elements.score.value = form.elements.score.value === "0" ? "" : "0";
    else if (lines[digit - 1]) lines[digit - 1].checked = !lines[digit - 1].checked;
    else if (field) form.elements[field].focus();
    else if (event.key.startsWith("Arrow")) document.querySelector(`[data-key=${event.key}]`)?.click();
    else return;
    if (!event.key.startsWith("Arrow")) event.preventDefault();
    showTotal();
  };
  document.addEventListener("keydown", (event) => {
    if (event.isComposing || event.altKey) return;
    const isTyping = event.target.matches("textarea, input:not([type=checkbox])");
    if (event.key === "Enter" && !event.shiftKey && !event.target.matches("a, button, summary")) {
      event.preventDefault();
      if (!event.repeat) form.requestSubmit(); // a key that is held down must not mark essays unread
    } else if (event.key === "Escape") event.target.blur();
    else if (!isTyping && !event.ctrlKey && !event.metaKey) press(event);
  });
  form.addEventListener("input", showTotal);
  showTotal();
}

function confirmByKeyboard(form) {
  form.querySelector("[name=text]").select();
  // Nothing is confirmed unseen: not by a key that is held down, and not below the edge of the window.
  form.addEventListener("keydown", (event) => {
    const isMoreBelow = form.getBoundingClientRect().bottom > innerHeight + 10;
    if (event.key !== "Enter" || !(event.repeat || isMoreBelow)) return;
    event.preventDefault();
    if (!event.repeat) scrollBy(0, 0.7 * innerHeight);
  });
}

function keepPlace() {
  // After a button, the page comes back where it was.
  const place = JSON.parse(sessionStorage.getItem("place"));
  sessionStorage.removeItem("place");
  if (place?.path === location.pathname && !document.querySelector("#reading, .readings")) scrollTo(0, place.top);
  document.addEventListener("submit", (event) => {
    if (event.target.dataset.sent) return event.preventDefault(); // a double click is one decision
    event.target.dataset.sent = "yes";
    sessionStorage.setItem("place", JSON.stringify({ path: location.pathname, top: scrollY }));
  });
}

acceptDrops();
keepPlace();
document.querySelectorAll("[data-progress]").forEach(followProgress);
document.querySelectorAll("#reading").forEach(readByKeyboard);
document.querySelectorAll(".readings").forEach(confirmByKeyboard);
document.querySelectorAll(".pinned").forEach((panel) => {
  const line = panel.querySelector(".fault");
  if (line) panel.scrollTop = line.offsetTop - panel.clientHeight / 3;
});
