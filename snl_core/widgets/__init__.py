"""Live views of a game or a chain. JavaScript draws and proposes; Python decides.

Each widget is a `Panel` of plain Python, with a script in web/widgets. Only `carrier` and
`controls` know of Jupyter.
"""
