//! The store on a real PostgreSQL, which each test starts for itself.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

use crate::support::{Launch, Running, Sandbox, outside_program};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

struct Postgres {
    folder: TempDir,
    port: u16,
    sandbox: Sandbox,
}

impl Postgres {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let postgres = Self { folder, port, sandbox: Sandbox::new() };
        postgres
            .program("initdb")
            .args(["--username=airline", "--auth=trust", "--no-sync", "--encoding=UTF8"])
            .exits(0);
        postgres.control("start").exits(0);
        postgres
    }

    fn program(&self, name: &str) -> Command {
        let owner = self.folder.path().metadata().unwrap();
        let mut command = self.sandbox.command(dunce::canonicalize(outside_program(name)).unwrap());
        command
            .env("PGDATA", self.folder.path().join("data"))
            .current_dir(&self.folder)
            .uid(owner.uid())
            .gid(owner.gid());
        command
    }

    fn control(&self, action: &str) -> Command {
        let options = format!("-h 127.0.0.1 -p {} -k '' -F", self.port);
        let mut command = self.program("pg_ctl");
        command.args([action, "--wait", "--log=log", "--options", &options]);
        command
    }

    fn url(&self) -> String {
        format!("postgres://airline@127.0.0.1:{}/postgres", self.port)
    }

    fn sql(&self, statement: &str) -> String {
        let printed = self.program("psql").args([&self.url(), "-XAtc", statement]).exits(0);
        printed.stdout.trim().to_owned()
    }

    fn our_tables(&self) -> Vec<String> {
        let names =
            self.sql("SELECT tablename FROM pg_tables WHERE tablename LIKE 'toolcost%' ORDER BY 1");
        names.lines().map(String::from).collect()
    }

    fn serve(&self, part: &str) -> Command {
        let mut command = self.sandbox.toolcost(&format!("serve {part} --listen 127.0.0.1:0"));
        command.env("DATABASE_URL", self.url());
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop").output().ok();
    }
}

fn origin(server: &mut Running) -> String {
    let line = server.read_until("Ready at");
    line.split_whitespace()
        .find(|word| word.starts_with("http"))
        .unwrap()
        .trim_end_matches('/')
        .to_owned()
}

async fn get(origin: &str, target: &str) -> (u16, String) {
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = http.get(format!("{origin}{target}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test]
async fn replicas_that_start_together_seed_once_and_answer_as_sqlite_does() {
    let postgres = Postgres::start();
    postgres.sql("CREATE TABLE flight AS SELECT 'mine' AS id");
    let mut replicas = (0..5).map(|_| postgres.serve("rest-gateway").start()).collect_vec();
    let origins = replicas.iter_mut().map(origin).collect_vec();

    let tables = postgres.our_tables();
    let rows = tables
        .iter()
        .map(|table| postgres.sql(&format!("SELECT COUNT(*) FROM {table}")))
        .collect_vec();
    assert_eq!(rows, ["300", "8000", "900", "2000", "1"], "{tables:?}");
    assert_eq!(postgres.sql("SELECT id FROM flight"), "mine");

    let mut sqlite = postgres.serve("rest-gateway").env_remove("DATABASE_URL").start();
    let sqlite = origin(&mut sqlite);
    let targets = [
        "/v2/flights?origin=SFO&limit=200&expand=aircraft,assignments.crew",
        "/v2/flights?date=2026-03-20&status=CANCELLED",
        "/v2/flights?limit=3&cursor=RmxpZ2h0OjUw",
        "/v2/assignments?flightIds=FL-0009,FL-0002&roles=CAPTAIN&expand=crew",
        "/v2/assignments?crewId=%00",
        "/v2/aircraft/AC-0002/advisories",
    ];
    for (target, origin) in targets.into_iter().zip(origins.iter().cycle()) {
        let expected = get(&sqlite, target).await;
        assert_eq!(expected.0, 200, "{expected:?}");
        assert!(get(origin, target).await == expected, "{target}");
    }

    postgres.sql(&format!(
        r#"UPDATE {} SET body = replace(body, '"W25"', '"S26"') WHERE seq = 1"#,
        tables[3]
    ));
    let mut later = postgres.serve("rest-gateway").start();
    for origin in [&origins[0], &origin(&mut later)] {
        assert!(
            get(origin, "/v2/flights/FL-0001").await.1.contains("S26"),
            "the database is shared, and not seeded again"
        );
    }
}

#[test]
fn a_table_in_the_way_stops_the_seeding_and_is_left_alone() {
    let postgres = Postgres::start();
    origin(&mut postgres.serve("fleet-rest").start());
    let tables = postgres.our_tables();
    postgres.sql(&format!(
        "DROP TABLE {}; CREATE TABLE {} AS SELECT 'mine' AS id",
        tables.join(", "),
        tables[1]
    ));

    let refusal = postgres.serve("fleet-rest").exits(1).stderr;
    assert!(refusal.contains("cannot seed") && refusal.contains(&tables[1]), "{refusal}");
    assert_eq!(postgres.our_tables(), [tables[1].clone()]);
    assert_eq!(postgres.sql(&format!("SELECT id FROM {}", tables[1])), "mine");
}

#[tokio::test]
async fn a_service_says_when_its_database_is_away_and_recovers_with_it() {
    let postgres = Postgres::start();
    let mut fleet = postgres.serve("fleet-rest").start();
    let fleet = origin(&mut fleet);
    let both = async || futures::join!(get(&fleet, "/health"), get(&fleet, "/v2/aircraft/AC-0001"));

    postgres.control("stop").exits(0);
    let (health, data) = both().await;
    assert_eq!((health.0, data.0), (503, 503));
    assert!(data.1.contains("The store is unavailable"), "{}", data.1);

    postgres.control("start").exits(0);
    let (health, data) = both().await;
    assert_eq!((health.0, data.0), (200, 200));
}
