"""Re-execute the notebooks and remake docs/answers.md: `python -m tests.refresh [01 …]`"""

import sys
import tempfile
from base64 import b64decode, b64encode
from io import BytesIO

import nbformat
from PIL import Image

from snl_classroom import execution
from snl_classroom.key import lesson_key
from snl_core.exercises.lesson import lesson_numbers

from .support import ROOT


def answers_page():
    heading = (
        "# Answers\n\nEvery prediction and exercise, in the order of the lessons. "
        "The course's own solver generates this page; `snl key 3` prints one lesson's part.\n"
    )
    return "\n".join([heading, *map(lesson_key, lesson_numbers())])


def outputs(notebook):
    return [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]


def pixels(png):
    image = Image.open(BytesIO(b64decode(png))).convert("RGB")
    return image.size, image.tobytes()


def lighter(png, earlier):
    """The picture with a palette of 256 colours, in its `earlier` bytes if it has not changed."""
    image, file = Image.open(BytesIO(b64decode(png))).convert("RGBA"), BytesIO()
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    # This method keeps rare colours, such as a heatmap's darkest cell, and leaves white white.
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(file, "png", optimize=True)
    small = b64encode(file.getvalue()).decode()
    return earlier.get(pixels(small), small)


def execute(path):
    notebook = nbformat.read(path, as_version=4)
    pictures = [data["image/png"] for data in outputs(notebook) if "image/png" in data]
    earlier = {pixels(png): png for png in pictures}
    with tempfile.TemporaryDirectory() as empty:
        execution.execute(path.name, notebook, empty)
    for data in outputs(notebook):
        if "image/png" in data:
            data["image/png"] = lighter(data["image/png"], earlier)
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:] or [""])):
            print(path.name)
            execute(path)
    (ROOT / "docs" / "answers.md").write_text(answers_page(), encoding="utf-8")
