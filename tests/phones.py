"""A guest's phone: the system's Chromium, with a touch screen."""

import shutil
from contextlib import contextmanager

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome")
# The table's pauses, and the pause before another try, are all shorter than two seconds.
_HURRY = "{ const usual = setTimeout; window.setTimeout = (act, ms) => usual(act, ms < 2000 ? ms / 50 : ms); }"
# A browser trusts 127.0.0.1 as it does https, but not a name for it. No other name leads anywhere.
PLAIN_HOST = "living-room.test"
_ARGUMENTS = [
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 60_000


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        pytest.skip("the guest's page is tested in Chromium, which is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_ARGUMENTS)


class Phone:
    """`faults` are the errors of the page's scripts, and whatever its security policy had to stop."""

    def __init__(self, browser, *, size=(360, 640), locale="en-GB", hurried=True, **context):
        viewport = dict(zip(("width", "height"), size, strict=True))
        motion = "reduce" if hurried else "no-preference"
        self.context = browser.new_context(
            viewport=viewport, locale=locale, is_mobile=True, has_touch=True, reduced_motion=motion, **context
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if hurried:
            self.context.add_init_script(_HURRY)
        self.page, self.faults, self.requested = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("request", lambda request: self.requested.append(request.url))

    def sit_down(self, name):
        self.page.locator("input").fill(name)
        self.page.locator("form button").tap()
        self.page.locator(".lobby").wait_for()

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.tap()

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    def texts(self, selector):
        return self.page.locator(selector).all_inner_texts()

    def cards(self, which=""):
        return self.page.locator(f".held{which}").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def touch(self, card):
        """On its index, which no other card covers."""
        self._touch_corner(f"[data-card={card}]")

    @property
    def is_asked(self):
        return self._count(".prompt.urgent") > 0

    @property
    def result(self):
        """The text of the result sheet, if it is showing."""
        return self.page.evaluate("document.querySelector('.results')?.innerText ?? ''")

    def answer_request(self):
        """Play the first card that can be played, or expose what has been picked."""
        if not self._count(".prompt button"):
            self._touch_corner(".held:not(.barred)")
        self._touch_corner(".prompt button")
        self.page.wait_for_function("() => !document.querySelector('.prompt button')", polling=20)

    def _count(self, selector):
        return self.page.evaluate("selector => document.querySelectorAll(selector).length", selector)

    def _touch_corner(self, selector):
        """Several times quicker than a locator's tap, which waits for frames to be drawn."""
        find = "selector => document.querySelector(selector)?.getBoundingClientRect().toJSON()"
        box = self.page.evaluate(find, selector) or self.page.locator(selector).first.bounding_box()
        self.page.touchscreen.tap(box["x"] + 24, box["y"] + 20)
