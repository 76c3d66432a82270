"""The system's side of the stand-in: it starts the app's process and makes Android's calls to it."""

import json
import os
import subprocess
import threading
import time
from pathlib import Path

ROOT = Path(os.environ["ARM_ROOT"])
WORK = Path("target/stand-in").resolve()
LIBRARIES = ROOT / "usr/lib/aarch64-linux-gnu"
JAVA = ROOT / "usr/lib/jvm/java-17-openjdk-arm64"
PATIENCE = 90

SCREEN = (512, 240)
CUTOUT_AT_LEFT, GESTURES_AT_BOTTOM = 40, 24
BACK, VOLUME_UP, ENTER = 4, 24, 66
DOWN, UP, MOVE, CANCEL, POINTER_DOWN, POINTER_UP = 0, 1, 2, 3, 5, 6


def java_under_qemu(api):
    settings = {
        "LD_PRELOAD": WORK / "lib/libandroid.so",
        "LD_LIBRARY_PATH": f"{JAVA}/lib/server:{JAVA}/lib:{JAVA}/../lib:{WORK}/lib:{LIBRARIES}:{ROOT}/lib/aarch64-linux-gnu",
        "__EGL_VENDOR_LIBRARY_DIRS": ROOT / "usr/share/glvnd/egl_vendor.d",
        "LIBGL_DRIVERS_PATH": LIBRARIES / "dri",
        "LIBGL_ALWAYS_SOFTWARE": 1,
        "EGL_PLATFORM": "surfaceless",
        # For a frame or two, interpreting the shaders is quicker than compiling them.
        "GALLIUM_DRIVER": "softpipe",
        "DRAW_USE_LLVM": 0,
    }
    return [
        "qemu-aarch64-static", "-cpu", "cortex-a53", "-L", ROOT,
        *(word for name, value in settings.items() for word in ("-E", f"{name}={value}")),
        JAVA / "bin/java", "-Xint", "-Xmx32m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash",
        f"-Dapi={api}", "-cp", f"{WORK.parent}/android/classes:{WORK}/classes", "standin.Phone",
    ]


class Phone:
    """One run of the process. The app's files are in `folder`, and outlast it."""

    def __init__(self, folder, api):
        self.folder = folder
        self.reports = {}  # The latest value of each thing that the stand-in reports.
        self.status = {}  # The game's own account of its last frame.
        self.history = []
        self.activity = -1
        self.windows = self.live_window = 0
        self.fingers = {}
        self.process = subprocess.Popen(
            java_under_qemu(api), cwd=folder, text=True, errors="replace",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        for line in self.process.stdout:
            name, _, value = line.strip().partition(" ")
            if line.startswith("log {"):
                self.status = json.loads(value)
            elif value.isdigit():
                self.reports[name] = int(value)
            else:
                self.history.append(line.rstrip())

    def kill(self):
        with self.process:
            self.process.kill()
            self.reader.join()

    def has_ended(self):
        return not self.reader.is_alive()

    def until(self, what, check):
        deadline = time.monotonic() + PATIENCE
        while True:
            # In this order, so that a process's last words count.
            ended = self.has_ended()
            if check():
                return self.status
            if ended or time.monotonic() > deadline:
                cause = "the process ended" if ended else "time ran out"
                raise AssertionError("\n".join([f"{cause} before {what}", *self.history[-30:], str(self.status)]))
            time.sleep(0.005)

    def call(self, name, *numbers, activity=None):
        line = " ".join(map(str, [name, self.activity if activity is None else activity, *map(int, numbers)]))
        self.history.append(f"> {line}")
        self.reports.pop("done", None)
        if not self.has_ended():
            os.write(self.process.stdin.fileno(), f"{line}\n".encode())
        self.until(f"{name} returned", lambda: "done" in self.reports)

    # What can be seen of the game.

    def shows(self, screen):
        return self.until(f"{screen} showed", lambda: self.status.get("screen") == screen)

    def plays(self):
        """Waits until play has faded in, and the press that began it can have no double."""
        return self.until("play began", lambda: self.status["screen"] == "Play" and self.status["age"] > 30)

    def holds(self, *buttons):
        held = [button in buttons for button in ("left", "right", "jump", "dive")]
        return self.until(f"it held {buttons}", lambda: self.status["held"] == held)

    def reports_that(self, name, value):
        self.until(f"{name} was {value}", lambda: self.reports.get(name) == value)

    def draws(self):
        """Waits for a whole new frame on the surface that is on screen."""
        for _ in range(2):
            self.reports.pop("frame", None)
            self.reports_that("frame", self.live_window)
        return self.status

    def rests(self):
        """Waits until no thread wants the processor. One that spins always does."""
        def asleep():
            time.sleep(0.05)
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/stat")
            return all(thread.read_text().rpartition(") ")[2][0] == "S" for thread in threads)
        self.until("every thread slept", lambda: all(asleep() for _ in range(10)))

    def sounds(self):
        self.reports_that("playing", 1)
        self.until("there was sound", lambda: self.call("listen") or self.reports["peak"] > 10)

    def picture(self):
        """Rows of (red, green, blue), from the top."""
        self.reports.pop("picture", None)
        self.call("photograph")
        self.reports_that("picture", 1)
        data, width = (self.folder / "picture.rgba").read_bytes(), SCREEN[0]
        pixels = list(zip(data[0::4], data[1::4], data[2::4]))
        return [pixels[start:start + width] for start in range(0, len(pixels), width)][::-1]

    # What Android does.

    def create(self):
        self.activity += 1
        self.call("create")

    def give_surface(self):
        self.windows = self.live_window = self.windows + 1
        self.call("give-surface", self.live_window, *SCREEN)

    def take_surface(self):
        self.live_window = 0
        self.call("take-surface", self.live_window)

    def come_forward(self):
        self.call("start")
        self.call("resume")
        self.give_surface()
        self.call("focus", True)
        return self.draws()

    def launch(self):
        self.create()
        return self.come_forward()

    def go_home(self):
        self.call("focus", False)
        self.call("pause")
        self.take_surface()
        self.call("stop")

    # What the player does.

    def press(self, key):
        self.call("key", DOWN, key)
        self.call("key", UP, key)

    def touch(self, finger, point):
        """Puts a finger down, or moves it."""
        action = MOVE if finger in self.fingers else POINTER_DOWN if self.fingers else DOWN
        self.fingers[finger] = point
        self.send_fingers(action, finger)

    def lift(self, finger):
        self.send_fingers(POINTER_UP if len(self.fingers) > 1 else UP, finger)
        del self.fingers[finger]

    def tap(self, point):
        self.touch(0, point)
        self.lift(0)

    def choose(self, label):
        self.until(f"{label} showed", lambda: label in self.status["buttons"] and self.status["age"] > 30)
        self.tap(self.status["buttons"][label])

    def cancel_touches(self):
        self.send_fingers(CANCEL, min(self.fingers))
        self.fingers.clear()

    def send_fingers(self, action, finger):
        ids = sorted(self.fingers)
        index = ids.index(finger) if action in (POINTER_DOWN, POINTER_UP) else 0
        self.call("touch", action, index, *(number for id in ids for number in (id, *self.fingers[id])))
