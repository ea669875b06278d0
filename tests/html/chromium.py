"""Drives headless Chromium over its DevTools pipe, which needs no driver and opens no port."""

import fcntl
import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    # The sandbox does not run as root or in most containers, and only our own page is opened.
    "--no-sandbox",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
PATIENCE_SECONDS = 90
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46}
SHIFT = 8

Message = dict[str, Any]


class Chromium:
    """One browser with one tab. Input goes in as the system's would, so the page sees trusted events."""

    def __init__(self, home: Path) -> None:
        its_input, commands = os.pipe()
        self._replies, its_output = os.pipe()

        def put_pipes_at_3_and_4() -> None:
            # By way of higher numbers, since either end may already be 3 or 4.
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (its_input, its_output)]
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        self._log = home / "chromium.log"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                ["chromium", *FLAGS, f"--user-data-dir={home / 'profile'}", "about:blank"],
                env={"PATH": os.environ["PATH"], "HOME": str(home)},
                preexec_fn=put_pipes_at_3_and_4, close_fds=False, stdout=log, stderr=log)
        os.close(its_input)
        os.close(its_output)
        self._commands = os.fdopen(commands, "wb")
        self._unread = b""
        self._last_id = 0
        self._session: Message = {}
        self.events: list[Message] = []
        tab = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **tab, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self) -> None:
        # Chromium quits when its pipe closes.
        self._commands.close()
        self._process.wait(PATIENCE_SECONDS)
        os.close(self._replies)

    def _send(self, method: str, **params: object) -> int:
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        self._commands.flush()
        return self._last_id

    def _receive(self) -> Message:
        while b"\0" not in self._unread:
            is_ready = select.select([self._replies], [], [], PATIENCE_SECONDS)[0]
            more = os.read(self._replies, 1 << 16) if is_ready else b""
            if not more:
                raise RuntimeError(f"Chromium stopped answering:\n{self._log.read_text()}")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message: Message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        if message.get("method") == "Page.javascriptDialogOpening":
            self._send("Page.handleJavaScriptDialog", accept=True)
        return message

    def call(self, method: str, **params: object) -> Message:
        sent = self._send(method, **params)
        while (reply := self._receive()).get("id") != sent:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        result: Message = reply["result"]
        return result

    def heard(self, method: str) -> list[Message]:
        """The events of one kind since the page was opened."""
        return [event["params"] for event in self.events if event["method"] == method]

    def value(self, expression: str) -> Any:
        result = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in result:
            raise RuntimeError(f"{expression}: {result['exceptionDetails']}")
        return result["result"].get("value")

    def be_device(self, width: int, height: int, *, is_phone: bool = False, scheme: str = "light") -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                  mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone)
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])

    def open(self, page: Path) -> None:
        self.events.clear()
        self.call("Page.navigate", url=page.as_uri())
        while not self.heard("Page.loadEventFired"):
            self._receive()

    def _centre_of(self, selector: str) -> dict[str, float]:
        centre: dict[str, float] = self.value(f"""{{
            const node = document.querySelector({json.dumps(selector)});
            node.scrollIntoView({{block: "nearest"}});
            const box = node.getBoundingClientRect();
            ({{x: box.x + box.width / 2, y: box.y + box.height / 2}});
        }}""")
        return centre

    def click(self, selector: str) -> None:
        centre = self._centre_of(selector)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **centre)

    def tap(self, selector: str) -> None:
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self._centre_of(selector)])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def press(self, *keys: str, modifiers: int = 0) -> None:
        """Each key is a name, such as Tab, or a character."""
        for key in keys:
            text = "\r" if key == "Enter" else "" if key in KEY_CODES else key
            details = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0), "modifiers": modifiers}
            self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **details)
            self.call("Input.dispatchKeyEvent", type="keyUp", **details)

    def compose(self, *stages: str) -> None:
        """As an on-screen keyboard or input method: each stage replaces the last, with no key event."""
        for text in stages:
            self.call("Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text))

    def commit(self, text: str) -> None:
        self.call("Input.insertText", text=text)

    def delete_backwards(self) -> None:
        """Backspace on an on-screen keyboard, which does not say which key it is."""
        self.call("Input.dispatchKeyEvent", type="rawKeyDown", key="Unidentified", windowsVirtualKeyCode=229,
                  commands=["deleteBackward"])
