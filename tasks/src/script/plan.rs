//! What a scripted model does on one task and one surface.

use std::sync::Arc;

use super::airline::AirlinePlan;
use super::talk::Talk;
use super::{Exchange, Script, ShownTool, Step, Strategy};
use crate::instance::Instance;
use crate::suite::Condition;

/// A way through one task on one surface.
///
/// It keeps no state: each step is worked out from the conversation so far. So it serves any
/// agent, however that names the tools, orders the results or repeats a request.
#[derive(Clone, Debug)]
pub struct Plan(Arc<Kind>);

#[derive(Debug)]
enum Kind {
    Airline(AirlinePlan),
    Replay(Script, Box<Instance>),
}

impl Plan {
    /// The plan for this condition and instance, if there is one. A script in the suite's folder
    /// is the expert's plan.
    pub fn find(condition: &Condition, instance: &Instance, strategy: Strategy) -> Option<Self> {
        if condition.unable.contains_key(&instance.task) {
            return None;
        }
        let kind = match condition.scripts.get(&instance.id) {
            Some(script) if strategy == Strategy::Expert => {
                Kind::Replay(script.clone(), Box::new(instance.clone()))
            }
            _ => {
                let question = instance.parameters.0.as_ref()?;
                Kind::Airline(AirlinePlan::find(&condition.surface, question, strategy)?)
            }
        };
        Some(Self(Arc::new(kind)))
    }

    /// The next turn, given the tools and every finished call so far.
    pub fn next(&self, tools: &[ShownTool], history: &[Exchange]) -> Step {
        let talk = &mut Talk::new(tools, history);
        let answer = match &*self.0 {
            Kind::Airline(plan) => plan.run(talk),
            Kind::Replay(script, instance) => script.replay(talk, instance),
        };
        answer.map_or_else(|step| step, |answer| Step::Answer(answer.to_string()))
    }
}
