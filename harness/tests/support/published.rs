//! Compares a run's results with those under results/published, or with `UPDATE_EXPECT` rewrites them.

use std::fs;

use expect_test::expect_file;
use itertools::Itertools;
use regex::Regex;

use super::{Sandbox, repository};

pub(crate) fn is_updating() -> bool {
    std::env::var_os("UPDATE_EXPECT").is_some()
}

/// Timings are left out, since they differ from run to run.
pub(crate) fn publish(
    sandbox: &Sandbox,
    suite: &str,
    name: &str,
    tables: &[&str],
    pictures: &[&str],
) {
    let folder = repository("results/published").join(name);
    fs::create_dir_all(&folder).unwrap();
    let summary = sandbox.read(&format!("results/{suite}/summary.md"));
    let untimed =
        Regex::new(r"(?m)^### Timings\n([^#\n].*\n|\n)*").unwrap().replace_all(&summary, "");
    expect_file![folder.join("summary.md")].assert_eq(&untimed);
    for table in tables {
        expect_file![folder.join(table)]
            .assert_eq(&untimed_csv(&sandbox.read(&format!("results/{suite}/{table}"))));
    }
    // Pixels may differ between processors. What they show is in the files above.
    for picture in pictures.iter().filter(|_| is_updating()) {
        fs::copy(sandbox.path("results").join(suite).join(picture), folder.join(picture)).unwrap();
    }
}

fn untimed_csv(text: &str) -> String {
    let records =
        csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records();
    let records = records.map(Result::unwrap).collect_vec();
    let is_timing = |name: &str| name.ends_with("_s") || name.contains("_s_");
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in &records {
        let kept = records[0].iter().zip(record).filter(|(name, _)| !is_timing(name));
        writer.write_record(kept.map(|(_, value)| value)).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Compares the rules that `toolcost trim` wrote into a folder with those in the repository's.
pub(crate) fn publish_rules(sandbox: &Sandbox, written: &str, folder: &str) {
    let left_out = fs::read_dir(sandbox.path(written).join("trim-unseen")).unwrap();
    let left_out =
        left_out.map(|file| format!("trim-unseen/{}", file.unwrap().file_name().display()));
    for file in left_out.chain(["trim.yaml".into()]) {
        expect_file![repository(folder).join(&file)]
            .assert_eq(&sandbox.read(&format!("{written}/{file}")));
    }
}
