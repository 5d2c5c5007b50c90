//! Checks one condition.

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_mcp_servers::ToolKind;
use toolcost_mcp_servers::task_tools::Offer;
use toolcost_wrapper::policy::Lean;
use toolcost_yaml::{At, Problems, Word, exactly_one};

use crate::agent_settings::AgentSettings;
use crate::condition::{Condition, ServedTools};
use crate::folder::Folder;
use crate::kind::{
    Checker, ConditionEntry, ConditionKind, GraphApi, GraphQl, KindWord, OpenApi, RestApi,
    TaskToolsWord,
};
use crate::trim::Trim;
use crate::vocabulary::Vocabulary;

pub(super) fn check(
    entry: &At<ConditionEntry>,
    folder: &Folder,
    vocabulary: &Vocabulary,
    task_ids: &[&str],
    noted: &mut Problems,
) -> Option<Condition> {
    let mut unable = IndexMap::new();
    for (task, reason) in entry.unable.iter().flatten() {
        match task_ids.iter().find(|id| id.eq_ignore_ascii_case(task)) {
            Some(id) => drop(unable.insert((*id).to_owned(), reason.trim().to_owned())),
            None => {
                let known = task_ids.join(", ");
                noted.add(reason, format!("unknown task {task:?}; the suite has {known}"));
            }
        }
    }
    let trim =
        entry.trim.as_ref().and_then(|path| noted.keep(path, Trim::read(folder, path, task_ids)));
    let (env, headers) = (entry.env.as_ref(), entry.headers.as_ref());
    let mut checker = Checker { folder, vocabulary, noted, env, headers };
    let given = ConditionKind::check_each(entry, &mut checker);
    let what = format!("the condition {}", *entry.id);
    let kind = checker.noted.keep(entry, exactly_one(&what, given))??;
    refuse_unused_keys(entry, &kind, checker);
    let task_tools = task_tools(entry, &kind, noted);
    let tool_kind = |word: &Word<KindWord>| match word.0 {
        KindWord::Data => ToolKind::Data,
        KindWord::Discovery => ToolKind::Discovery,
        KindWord::Computed => ToolKind::Computed,
    };
    let kinds = entry.tool_kinds.iter().flatten();
    let profiles = entry.profiles.iter().flat_map(|list| &list.0);
    Some(Condition {
        id: entry.id.to_string(),
        name: crate::outline::one_line(entry.name.as_deref()),
        description: entry.description.as_deref().unwrap_or_default().trim().to_owned(),
        profiles: profiles.map(|word| word.0).unique().collect(),
        only_profile: entry.profile.as_ref().map(|word| word.0),
        kind,
        tool_kinds: kinds.map(|(tool, word)| (tool.clone(), tool_kind(word))).collect(),
        trim,
        task_tools,
        lean: Lean {
            selects: entry.select.unwrap_or(false),
            max_reply_bytes: entry.max_reply_bytes.filter(|bytes| *bytes > 0),
        },
        agent: AgentSettings {
            tool_search: entry.tool_search.unwrap_or(false),
            sub_agent: entry.sub_agent.unwrap_or(false),
        },
        by_default: entry.default.unwrap_or(true),
        apart: entry.apart.unwrap_or(false),
        unable,
        shared_scripts: entry.scripts.as_ref().map(|name| name.to_string()),
        scripts: IndexMap::new(),
    })
}

/// Its files are read once all conditions are known.
fn task_tools(
    entry: &ConditionEntry,
    kind: &ConditionKind,
    noted: &mut Problems,
) -> Option<ServedTools> {
    let word =
        entry.task_tools.as_ref().filter(|word| !matches!(***word, TaskToolsWord::Beside(false)));
    let by_its_api = match kind {
        ConditionKind::OpenApi(OpenApi { api, .. }) => {
            Some(matches!(api, RestApi::Own(own) if own.allow_writes))
        }
        ConditionKind::GraphQl(GraphQl { api, .. }) => {
            Some(matches!(api, GraphApi::Own(own) if own.allow_writes))
        }
        _ => None,
    };
    if let Some(key) =
        entry.allow_writes.as_ref().filter(|_| word.is_none() || by_its_api.is_some())
    {
        noted.add(key, "here `allow_writes` is only for task tools over a server; for an API, put it inside `openapi` or `graphql`");
    }
    let word = word?;
    if entry.tool_search == Some(true) {
        noted.add(word, "agents do not defer task tools, so they cannot be measured with `tool_search`; remove one of the two");
    }
    let allows_writes = by_its_api.or(entry.allow_writes.as_deref().copied()).unwrap_or(false);
    let offer = Offer { allows_writes, is_alone: matches!(**word, TaskToolsWord::Alone(_)) };
    Some(ServedTools { files: [].into(), offer })
}

/// A key that would be ignored is a mistake that nobody would notice.
fn refuse_unused_keys(entry: &ConditionEntry, kind: &ConditionKind, checker: Checker<'_>) {
    let Checker { env, headers, vocabulary, noted, .. } = checker;
    if let Some(env) = env {
        noted.add(env, "`env` applies only to `command` and `cli`; did you mean `headers`?");
    }
    if let Some(headers) = headers {
        noted.add(headers, "`headers` applies only to your own API or `url`; did you mean `env`?");
    }
    let has_profiles = kind.server().built_in_api().is_some_and(|api| api.has_profiles);
    if let Some(profile) =
        entry.profile.as_ref().filter(|_| !has_profiles || entry.profiles.is_some())
    {
        noted.add(profile, "`profile` applies only where `profiles` could, and in its place");
    }
    if let Some(profiles) = entry.profiles.as_ref().filter(|_| !has_profiles) {
        let apis = vocabulary.apis(|suite| suite.rest_apis).filter(|api| api.has_profiles);
        let apis = apis.map(|api| format!("`api: {}`", api.name)).join(" or ");
        noted.add(profiles, format!("`profiles` applies only to `openapi` with {apis}"));
    }
}
