"""Someone at the screen, who presses only what is on it."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from .lab import ExplorerOnPage, Notebook

ERROR_TEXT = re.compile("Traceback|model not found|Error displaying|went wrong|Loading widget")


@contextmanager
def student_at(lab, lesson=None, **options):
    """A new browser, at the address that `snl lab` opens. `lesson` is words from a title."""
    options = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"} | options
    with lab.browser.new_context(**options) as context:
        student = Student(lab, context.new_page())
        student.arrive(lesson)
        yield student


class Student(Notebook):
    def __init__(self, lab, page):
        super().__init__(page)
        self.lab = lab
        # Playwright's :has() and its search of shadow roots are slow on a whole lesson.
        bar = page.locator("css:light=.jp-NotebookPanel > .snl-bar").filter(visible=True)
        self.window = bar.locator("xpath=..")
        self.footer = self.window.locator("css:light=.snl-footer")
        self.step = self.footer.locator("xpath=ancestor::section[1]")

    def arrive(self, lesson=None):
        self.page.goto(f"{self.lab.address}/?token={self.lab.token}")
        expect(self.page.locator(".snl-contents h1")).to_be_visible(timeout=60_000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        if lesson:
            self.choose(lesson)

    def choose(self, lesson):
        self.page.locator(".snl-contents li > :first-child", has_text=lesson).click()
        expect(self.page.locator(".snl-contents h1")).to_be_hidden()
        expect(self.window.locator(".snl-bar").first).to_be_visible()

    def another_tab(self, lesson):
        other = Student(self.lab, self.page.context.new_page())
        other.arrive(lesson)
        return other

    def button(self, words):
        return self.page.get_by_role("button", name=words, exact=True).filter(visible=True)

    def press(self, words):
        self.button(words).click()

    def settle(self):
        expect(self.footer).to_be_visible(timeout=120_000)
        expect(self.footer).not_to_contain_text("Working", timeout=120_000)

    def begin(self, words="Start"):
        self.press(words)
        self.settle()

    def onward(self, *, deeper=False):
        """Go to the next step, skipping any guess. False at the end of the lesson."""
        # One name for both ways on, since a guess that Python brings back turns one into the other.
        for words in ["^Go deeper"] * deeper + ["^Skip this guess|^Continue"]:
            choice = self.footer.get_by_role("button", name=re.compile(words), disabled=False)
            if choice.count():
                before = self.step.get_attribute("aria-label")
                choice.click()
                expect(self.step).not_to_have_attribute("aria-label", before)
                self.settle()
                return True
        return False

    def until(self, words):
        """Go on to the step that has these words, and return it."""
        while not self.step.get_by_text(words).count():
            assert self.onward(deeper=True), f"No step has {words!r}"
        return self.step

    def jump(self, section):
        self.window.locator("summary", has_text="Sections").click()
        self.window.locator(".snl-menu").get_by_role("button", name=section).first.click()
        expect(self.step.get_by_role("heading", name=section).first).to_be_visible(timeout=60_000)
        self.settle()

    def card(self, words):
        return self.window.locator(".snl-card:visible", has_text=words).first

    def board(self):
        return ExplorerOnPage(self.page, self.step.locator(".snl-explorer").first)

    def sees_no_error(self):
        expect(self.window.locator(".snl-page")).not_to_contain_text(ERROR_TEXT)
        stderr = self.window.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert stderr.count() == 0 and self.page.locator(".jp-Dialog").count() == 0
