//! What a task tool declares, checked against the API that it is to run on.

use itertools::Itertools;
use serde_json::Value;

use super::file::{DECLARED, FUNCTION, ToolFile};
use crate::callee::{Access, Callee};
use crate::sandbox::{Author, Job, Runner};
use crate::{JsonObject, LoadError, ScriptError, Tool, ToolKind, arguments};

pub(super) struct Definition {
    pub(super) file: ToolFile,
    pub(super) tool: Tool,
    pub(super) uses: Vec<String>,
    /// The names in `uses` that write.
    pub(super) writing: Vec<String>,
    input: (boon::Schemas, boon::SchemaIndex),
}

impl Definition {
    pub(super) async fn check(
        file: ToolFile,
        api: &dyn Callee,
        runner: &Runner,
    ) -> Result<Self, LoadError> {
        let declared = declarations(&file, runner).await?;
        let fault = |name: &str, cause: &str| file.fault_at(&format!("const {name}"), cause);
        let description =
            declared["description"].as_str().map(str::trim).filter(|text| !text.is_empty());
        let description = description.ok_or_else(|| {
            fault(
                "description",
                "tell the model what the tool answers, with `export const description = \"…\"`",
            )
        })?;
        if declared["input"]["type"] != "object" {
            let remedy = "give the arguments as a JSON Schema, with `export const input = { type: \"object\", properties: { … } }`";
            return Err(fault("input", remedy));
        }
        let uses: Vec<String> = serde_json::from_value(declared["uses"].clone()).map_err(|_| {
            fault("uses", "list what the tool may call, with `export const uses = [\"…\"]`")
        })?;
        if declared[FUNCTION] != true {
            return Err(fault(
                FUNCTION,
                "the default export must be a function, such as `async function (input) { … }`",
            ));
        }
        let access: Vec<_> = uses
            .iter()
            .map(|name| api.access(name).map_err(|cause| fault("uses", &cause)))
            .try_collect()?;
        let tool =
            Tool::new(&file.name, description, declared["input"].clone(), ToolKind::Computed);
        let tool = match access.iter().max() {
            None | Some(Access::Reads) => tool.read_only(true),
            Some(Access::SeemsToRead) => tool,
            Some(Access::Writes) => tool.read_only(false),
        };
        match tool.refusals().first() {
            Some(cause @ crate::model_rules::Refusal::Name) => {
                return Err(LoadError::new(&file.shown, format!("{cause}. Rename the file")));
            }
            Some(cause) => {
                return Err(fault("input", &format!("model APIs would refuse the tool: {cause}")));
            }
            None => {}
        }
        let input = compile(&declared["input"]).map_err(|cause| {
            fault("input", &format!("`input` is not a valid JSON Schema: {cause}"))
        })?;
        let writing = uses.iter().zip(access).filter(|(_, access)| *access == Access::Writes);
        let writing = writing.map(|(name, _)| name.clone()).collect();
        Ok(Self { file, tool: Tool { is_always_loaded: true, ..tool }, uses, writing, input })
    }

    /// The arguments as `input` wants them, or a message from which a model can put them right.
    pub(super) fn conform(&self, arguments: JsonObject) -> Result<Value, String> {
        let arguments = Value::from(arguments::conform(arguments, &self.tool.input_schema)?);
        let (schemas, index) = &self.input;
        let checked = schemas.validate(&arguments, *index);
        checked.map_err(|error| {
            format!(
                "Bad arguments: {}.",
                error.causes.iter().map(|cause| format!("{cause:#}")).join("; ")
            )
        })?;
        Ok(arguments)
    }
}

/// Runs the file, but not its function.
async fn declarations(file: &ToolFile, runner: &Runner) -> Result<Value, LoadError> {
    let members =
        DECLARED.map(|name| format!("{name}: typeof {name} === 'undefined' ? null : {name}"));
    let code = format!(
        "{}\n;return {{ {}, {FUNCTION}: typeof {FUNCTION} === 'function' }}",
        file.whole,
        members.join(", ")
    );
    let no_call = async |_| {
        Err("Call the API inside the tool's function, and not at the top of its file.".to_owned())
    };
    let json =
        runner.run(Job { code, author: Author::TaskTool }, no_call).await.map_err(|stop| {
            let ScriptError { line, cause } = stop.into();
            let fault = LoadError::new(&file.shown, cause);
            line.map_or(fault.clone(), |line| fault.at(format!("line {line}")))
        })?;
    serde_json::from_str(&json).map_err(|cause| LoadError::new(&file.shown, cause))
}

fn compile(schema: &Value) -> Result<(boon::Schemas, boon::SchemaIndex), String> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    // A reference may not reach a file.
    compiler.use_loader(Box::new(boon::SchemeUrlLoader::new()));
    let address = "toolcost:/input";
    let explain = |cause: boon::CompileError| toolcost_text::one_line(&format!("{cause:#}"));
    compiler.add_resource(address, schema.clone()).map_err(explain)?;
    let index = compiler.compile(address, &mut schemas).map_err(explain)?;
    Ok((schemas, index))
}
