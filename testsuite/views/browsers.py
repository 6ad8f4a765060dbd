"""Headless Chromium and Firefox behind one set of WebDriver commands.

Chromium takes them through chromedriver. Debian has no driver for Firefox, whose own Marionette
port takes the same commands.
"""
import json
import os
import re
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "Home": "\ue011",
        "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}

# Each command's path for chromedriver, and its name for Marionette.
COMMANDS = {
    "open": ("url", "Navigate"),
    "back": ("back", "Back"),
    "forward": ("forward", "Forward"),
    "reload": ("refresh", "Refresh"),
    "run": ("execute/sync", "ExecuteScript"),
    "act": ("actions", "PerformActions"),
    "resize": ("window/rect", "SetWindowRect"),
}


def find_program(*names):
    return next(filter(None, map(shutil.which, names)), None)


class Browser:
    """A subclass starts the process, and provides `send` and `console_errors`."""

    def start(self, command, folder, **environment):
        self.log = Path(folder, "log")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log,
                                            env={**os.environ, "HOME": folder, **environment})

    def wait_for_port(self, path, pattern):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and self.process.poll() is None:
            if path.exists() and (found := re.search(pattern, path.read_text())):
                return int(found[1])
            time.sleep(0.05)
        self.process.kill()
        raise RuntimeError(f"the browser did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def run(self, script, *arguments):
        return self.send("run", script=script, args=arguments)

    def resize(self, width):
        """The page learns of a new size some time after its window."""
        self.send("resize", width=width, height=900)
        self.run("""return new Promise(function poll(done) {
            innerWidth === %d ? done() : setTimeout(poll, 10, done);
        })""" % width)

    def press(self, *keys):
        """Each is a character, or a name in KEYS."""
        actions = [{"type": kind, "value": KEYS.get(key, key)}
                   for key in keys for kind in ("keyDown", "keyUp")]
        self.send("act", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def click(self, element):
        """`element` is what a script returned."""
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        actions = [{"type": "pointerMove", "origin": element, "x": 0, "y": 0, "duration": 0},
                   {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.send("act", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


class Chromium(Browser):
    OPTIONS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
               "--disable-background-networking", "--disable-component-update",
               *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    PROGRAM = find_program("chromium", "chromium-browser")
    MISSING = not (PROGRAM and find_program("chromedriver")) and "chromium or chromedriver"

    def __init__(self, folder):
        self.start(["chromedriver", "--port=0"], folder)
        port = self.wait_for_port(self.log, r"successfully on port (\d+)\.")
        self.address = f"http://127.0.0.1:{port}/session"
        options = {"binary": self.PROGRAM,
                   "args": [*self.OPTIONS, f"--user-data-dir={folder}/data"]}
        wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "WARNING"}}
        try:
            session = self.request("", {"capabilities": {"alwaysMatch": wanted}})
        except RuntimeError:
            super().stop()
            raise
        self.address += f"/{session['sessionId']}"

    def request(self, path, body, method="POST"):
        request = urllib.request.Request(self.address + path, json.dumps(body).encode(),
                                         method=method)
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with without_proxy.open(request) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(json.load(error)["value"]["message"]) from None

    def send(self, command, **parameters):
        return self.request(f"/{COMMANDS[command][0]}", parameters)

    def console_errors(self):
        """Those since the last call, with the warnings."""
        return [entry["message"] for entry in self.request("/se/log", {"type": "browser"})]

    def stop(self):
        self.request("", {}, "DELETE")
        super().stop()


class Firefox(Browser):
    PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0,
                   "network.connectivity-service.enabled": False,
                   "network.captive-portal-service.enabled": False}
    PROGRAM = find_program("firefox-esr", "firefox")
    MISSING = not PROGRAM and "firefox"

    # The browser's own console also holds each page's, and only privileged scripts can read it.
    READ_CONSOLE = """
        const messages = Services.console.getMessageArray();
        Services.console.reset();
        return messages
            .filter((m) => m instanceof Ci.nsIScriptError && m.sourceName.startsWith("file:"))
            .map((m) => m.message);"""

    def __init__(self, folder):
        Path(folder, "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in self.PREFERENCES.items()))
        self.start([self.PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", folder],
                   folder, MOZ_REMOTE_ALLOW_SYSTEM_ACCESS="1")
        port = self.wait_for_port(Path(folder, "MarionetteActivePort"), r"(\d+)")
        with socket.create_connection(("127.0.0.1", port)) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.request("WebDriver:NewSession")

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def request(self, name, **parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error["message"])
        return result.get("value")

    def send(self, command, **parameters):
        return self.request(f"WebDriver:{COMMANDS[command][1]}", **parameters)

    def console_errors(self):
        """Those since the last call, with the warnings."""
        self.request("Marionette:SetContext", value="chrome")
        errors = self.run(self.READ_CONSOLE)
        self.request("Marionette:SetContext", value="content")
        return errors

    def stop(self):
        self.request("Marionette:Quit")
        self.stream.close()
        self.process.wait()
