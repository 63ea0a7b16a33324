"""Every lesson, from Start to its summary, in a laptop's window."""

import pytest
from playwright.sync_api import expect

from snl_core.classroom.contents import course

from .student import student_at

pytestmark = pytest.mark.browser

TOP_IS_IN_VIEW = """step => {
    const top = step.getBoundingClientRect().top, page = step.closest('.snl-page');
    const frame = page.getBoundingClientRect();
    return top >= frame.top - 2 && top < frame.bottom - 80 && page.scrollWidth <= page.clientWidth;
}"""


@pytest.mark.parametrize("lesson", [key for key in course() if key.isdecimal()])
def test_from_start_to_summary(afresh, lesson):
    path = afresh.folder / course()[lesson][0]
    untouched = path.read_bytes()
    with student_at(afresh, f"{lesson} ·") as student:
        student.begin()
        while student.onward(deeper=True):
            assert student.step.evaluate(TOP_IS_IN_VIEW), student.step.inner_text()
        expect(student.step).to_contain_text("Exit question")
        student.sees_no_error()
        student.press("Back to the contents")
        row = student.page.locator(".snl-contents li", has_text=f"{lesson} ·")
        expect(row).to_contain_text("✓ Finished")
        assert student.errors == [] and path.read_bytes() == untouched
