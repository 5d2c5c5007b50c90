//! What must not change the total, over seeded conversations.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{assert_close, usd};
use crate::support::transcript::{Transcript, cost, issues, lines};

const SEEDS: u64 = 12;

/// Conversations with sub-agents, compaction and forks of forks, and their true usage.
fn conversations(random: &mut ChaCha8Rng) -> (Vec<Transcript>, [u64; 4]) {
    let mut all = Vec::<Transcript>::new();
    for at in 0..random.random_range(2..7) {
        let name = format!("c{at}");
        let mut one = match (all.choose(random), random.random_range(0..3)) {
            (Some(earlier), 0) => earlier.fork(&name),
            (Some(earlier), 1) => earlier.sub_agent(&name),
            _ => Transcript::new(&name),
        };
        one.ask("Go on.");
        for _ in 0..random.random_range(0..6) {
            let page = issues(at, random.random_range(0..8));
            match random.random_range(0..6) {
                0 => one.compact("So far, little."),
                1 => one.fail("mcp__a__get", json!({}), "No."),
                2 => one.calls(&[("mcp__a__list", json!({}), &page), ("Bash", json!({}), "ok")]),
                3 => {
                    one.cached = 0;
                    one.say("Wait.").ask("Yes.")
                }
                _ => one.call("mcp__b__list", json!({"page": at}), &page),
            };
        }
        one.say("It is 7003.");
        all.push(one);
    }
    let usage = std::array::from_fn(|kind| all.iter().map(|one| one.usage[kind]).sum());
    (all, usage)
}

#[test]
fn forks_the_order_of_files_and_copies_of_them_change_no_figure() {
    for seed in 0..SEEDS {
        let (sandbox, random) = (Sandbox::new(), &mut ChaCha8Rng::seed_from_u64(seed));
        let (all, usage) = conversations(random);
        let mut texts: Vec<_> = all.iter().map(Transcript::text).collect();
        let bill = |folder: &str, texts: &[String]| {
            let names = texts
                .iter()
                .enumerate()
                .map(|(at, text)| sandbox.write(&format!("{folder}/{at:02}.jsonl"), text));
            sandbox.bill(
                &names.map(|path| path.display().to_string()).rev().collect::<Vec<_>>().join(" "),
            )
        };
        let first = bill("first", &texts);
        assert_eq!(first.usage(), usage, "seed {seed}");
        assert_close(usd(&first.0), cost(usage));

        for one in &all {
            let cut = random.random_range(1..=one.lines.len());
            texts.extend(
                [one.text(), lines(&one.lines[..cut])].into_iter().filter(|_| random.random()),
            );
        }
        texts.shuffle(random);
        let second = bill("second", &texts);
        assert_eq!((second.usage(), second.calls()), (usage, first.calls()), "seed {seed}");
        for list in ["parts", "tools"] {
            for row in first.list(list) {
                let same = |other: &&Value| {
                    (&other["name"], &other["server"]) == (&row["name"], &row["server"])
                };
                let other = second.list(list).iter().find(same).unwrap();
                assert_eq!(other["calls"], row["calls"], "seed {seed}");
                assert_close(
                    other["cost_usd"].as_f64().unwrap_or(-1.0),
                    row["cost_usd"].as_f64().unwrap_or(-1.0),
                );
            }
        }
    }
}

#[test]
fn the_parts_add_up_whatever_the_usage_says_and_whichever_lines_are_lost() {
    for seed in 0..SEEDS {
        let (sandbox, random) = (Sandbox::new(), &mut ChaCha8Rng::seed_from_u64(seed));
        for (at, mut one) in conversations(random).0.into_iter().enumerate() {
            for usage in one.lines.iter_mut().filter_map(|line| line.pointer_mut("/message/usage"))
            {
                let counters = usage.as_object_mut().unwrap().values_mut();
                counters.for_each(|count| {
                    *count = (*[0, 1, 90, 7000, 300_000].choose(random).unwrap()).into()
                });
            }
            let mut kept = if random.random() { one.stream() } else { one.lines };
            kept.retain(|_| random.random_ratio(9, 10));
            sandbox.write(&format!("p/{at}.jsonl"), lines(&kept));
        }
        let bill = sandbox.bill("p");
        assert!(
            bill.list("parts")
                .iter()
                .all(|part| part["cost_usd"].as_f64().is_none_or(|usd| usd >= 0.0))
        );
    }
}
