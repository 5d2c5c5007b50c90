//! `toolcost grade`.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::bail;
use itertools::Itertools;
use toolcost_analysis::grade::{AnswerGrade, right_answer};
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_report::{GRADE_LIMIT, grade_text, plain};
use toolcost_suite::Suite;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::notice::{as_text, notice};

/// Give a task's prompt to paste into any agent, and grade its reply
#[derive(clap::Args)]
#[command(after_help = "It exits with 0 for a correct answer, and with 1 for any other.

Examples:
  toolcost grade                       list the tasks
  toolcost grade M3@5 --prompt         print one's prompt
  toolcost grade M3@5 reply.txt        grade the reply in a file
  pbpaste | toolcost grade M3@5 --seed 2")]
pub(crate) struct Args {
    /// A task at one size, such as M3@5 [default: list them]
    task: Option<String>,
    /// The file that holds the agent's reply [default: standard input]
    file: Option<PathBuf>,
    /// The reply itself
    #[arg(long, value_name = "TEXT", requires = "task", conflicts_with = "file")]
    #[arg(allow_hyphen_values = true)]
    answer: Option<String>,
    /// Print the task's prompt, and grade nothing
    #[arg(long, requires = "task", conflicts_with_all = ["file", "answer", "json", "expected"])]
    prompt: bool,
    /// Print the right answer, and grade nothing
    #[arg(long, requires = "task", conflicts_with_all = ["file", "answer"])]
    expected: bool,
    /// The suite that the task belongs to
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// The seed of the data that the agent was served
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Print the grade as JSON
    #[arg(long, requires = "task")]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let built_ins = built_ins();
    let suite = built_ins.load(&args.suite)?;
    let Some(id) = &args.task else {
        print(list(&suite))?;
        return Ok(Exit::Success);
    };
    let Some(task) = suite.instance_named(id, &built_ins.generate(&suite, args.seed)) else {
        let (name, choices) = (&suite.name, suite.instance_ids().join(", "));
        bail!(UsageError(format!("the {name} suite has no task {id:?}. Choose from {choices}")));
    };
    let task = task.or_usage_error()?;
    let prompt = as_text(&suite.whole_prompt(&task));
    if args.prompt || args.expected {
        print(if args.prompt { prompt } else { format!("{:#}", right_answer(&task)) })?;
        return Ok(Exit::Success);
    }

    let grade = AnswerGrade::of(&task, &reply(args, &prompt)?);
    if args.json {
        print(serde_json::to_string_pretty(&grade)?)?;
    } else {
        let name = plain(&suite.outline().task_name(&task.id));
        print(format!("{name} ({}), seed {}\n{}", task.id, args.seed, grade_text(&grade)))?;
        notice(GRADE_LIMIT);
    }
    Ok(if grade.correct { Exit::Success } else { Exit::Failed })
}

fn list(suite: &Suite) -> String {
    let (outline, ids) = (suite.outline(), suite.instance_ids());
    let width = ids.iter().map(String::len).max().unwrap_or(0);
    ids.iter().map(|id| format!("{id:width$}  {}", plain(&outline.task_name(id)))).join("\n")
}

fn reply(args: &Args, prompt: &str) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    match (&args.answer, args.file.as_ref().filter(|file| file.as_os_str() != "-")) {
        (Some(answer), _) => bytes = answer.clone().into(),
        (None, Some(file)) => {
            bytes = std::fs::read(file).map_err(|cause| {
                let file = file.display();
                UsageError(format!(
                    "cannot read {file}: {cause}. Give a reply itself with --answer"
                ))
            })?;
        }
        (None, None) => {
            if io::stdin().is_terminal() {
                notice(format!(
                    "{prompt}\n\nGive that to an agent. Paste its reply, then press Ctrl-D."
                ));
            }
            io::stdin().read_to_end(&mut bytes)?;
        }
    }
    if bytes.trim_ascii().is_empty() {
        bail!(UsageError(
            "the reply is empty. Give it in a file, with --answer or on standard input, or see the \
             question with --prompt"
                .into()
        ));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
