//! A real Gitea on loopback, with an empty database and one user.

use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use super::{Launch, Running, Sandbox, outside_file};

pub(crate) const USER: &str = "acme";

pub(crate) struct Gitea {
    /// Such as `http://127.0.0.1:3000`.
    pub(crate) origin: String,
    token: String,
    // Dropped in this order, so that the server has ended before its folder goes.
    _server: Running,
    pub(crate) sandbox: Sandbox,
}

impl Gitea {
    pub(crate) fn start() -> Self {
        let sandbox = Sandbox::new();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let settings = format!(
            "I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true\n\
             [server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = {}\nROOT_URL = http://{address}/\n\
             OFFLINE_MODE = true\nDISABLE_SSH = true\n\
             [database]\nDB_TYPE = sqlite3\n[security]\nINSTALL_LOCK = true\n\
             [cron.update_checker]\nENABLED = false\n[log]\nMODE = file\n",
            address.port()
        );
        let settings = sandbox.write("gitea/app.ini", settings);
        let gitea = |arguments: &str| {
            let programs = outside_file("gitea-1.25.5/bin");
            let mut command = sandbox.command(programs.join("gitea"));
            command.env("PATH", format!("{}:/usr/bin:/bin", programs.display()));
            command.env("GITEA_WORK_DIR", sandbox.path("gitea")).arg("--config").arg(&settings);
            command.args(arguments.split_whitespace());
            command
        };
        gitea("migrate").exits(0);
        gitea(&format!(
            "admin user create --username {USER} --password dummy-password --email acme@example.com"
        ))
        .exits(0);
        let token = gitea(&format!(
            "admin user generate-access-token --username {USER} --scopes all --raw"
        ))
        .exits(0);
        let mut server = gitea("web").start();
        while TcpStream::connect(address).is_err() {
            assert!(
                server.child.try_wait().unwrap().is_none(),
                "Gitea ended: {}",
                server.read_until("\n")
            );
            std::thread::sleep(Duration::from_millis(50));
        }
        let token = token.stdout.split_whitespace().next_back().unwrap().into();
        Self { origin: format!("http://{address}"), token, _server: server, sandbox }
    }

    /// `toolcost` with these arguments, and then the flags that reach this Gitea through its own document.
    pub(crate) fn toolcost(&self, arguments: &str) -> Command {
        let origin = &self.origin;
        let mut command = self.sandbox.toolcost(arguments);
        command.args([
            "--openapi",
            &format!("{origin}/swagger.v1.json"),
            "--base-url",
            &format!("{origin}/api/v1"),
        ]);
        command
            .args(["--header", "Authorization: token ${GITEA_TOKEN}"])
            .env("GITEA_TOKEN", &self.token);
        command
    }
}
