"""One Linux server for a class. classroom.md says how to set it up.

Each student logs in with a system account, and their server runs as that account. So it is the
operating system that keeps one student out of another's files.
"""

import sys
from importlib.resources import files
from pathlib import Path

c = get_config()  # noqa: F821  (JupyterHub supplies it)

# Only this machine can connect, until you give the hub a certificate. Passwords need HTTPS.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
# c.JupyterHub.bind_url = "https://:443"
# c.JupyterHub.ssl_cert = "/srv/snl/certificate.pem"
# c.JupyterHub.ssl_key = "/srv/snl/key.pem"

c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"students"}
c.Authenticator.allow_existing_users = False  # whoever leaves the group can no longer log in

# This runs as the student, each time that their server starts. If copying fails, as on a full
# disk, the server still starts, so that they can reach their work.
START = """
umask 077
chmod 700 "$HOME" || exit
snl copy "$HOME/my-lessons"
export JUPYTER_RUNTIME_DIR="$(mktemp -d)"  # a socket's path must be short, however long the name
exec jupyterhub-singleuser "$@"
"""
c.JupyterHub.spawner_class = "localprocess"
c.Spawner.cmd = ["sh", "-c", START, "sh"]
c.Spawner.notebook_dir = "~/my-lessons"
c.Spawner.default_url = "/lab?contents"
c.Spawner.http_timeout = 180  # a whole class logs in at once
c.Spawner.environment = {
    "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
    "JUPYTER_CONFIG_PATH": str(files("snl_core") / "jupyter"),  # no news and no update checks
    "OPENBLAS_NUM_THREADS": "1",  # the cores are shared
}
c.Spawner.args = [
    # Talk to kernels through private files, since any account here can connect to a TCP port.
    "--KernelManager.transport=ipc",
    # Give memory back when a notebook has been closed and idle for an hour, and then the server's.
    "--MappingKernelManager.cull_idle_timeout=3600",
    "--ServerApp.shutdown_no_activity_timeout=3600",
]
