"""From a folder of hand-ins to a teacher's report: `pile`, `handins`, `marks`, `register`, `page`.

All but `command` and `running` also run in a browser, with only NumPy and Jinja beside Python.
"""
