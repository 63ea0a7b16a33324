# conda env create -f environment.yml && conda activate snl && snl lab
name: snl
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - charset-normalizer>=3.3
  - defusedxml>=0.7.1
  - filelock>=3.12
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - markdown-it-py>=3
  - matplotlib-base>=3.9
  - nbclient>=0.10
  - nbformat>=5.9
  - numpy>=1.26
  - openpyxl>=3.1
  - seaborn>=0.13
  - tqdm>=4.66
  - nbval>=0.11  # for `pytest --nbval notebooks`; the other tests need uv
  - pytest>=8
  - pytest-xdist>=3.8
  - pip
  - pip:
      - --editable .
