//! One run to be made.

use std::sync::Arc;

use toolcost_analysis::record::RunKey;
use toolcost_suite::{Condition, Instance, Plan};

use crate::model::Model;

#[derive(Clone)]
pub struct Job {
    pub key: RunKey,
    pub model: Model,
    pub condition: Arc<Condition>,
    pub instance: Arc<Instance>,
    /// What a scripted model follows.
    pub plan: Option<Plan>,
    /// In a conversation, the questions after that one.
    pub follow_ups: Vec<(Arc<Instance>, Option<Plan>)>,
}

impl Job {
    /// Each question, with its plan.
    pub(crate) fn questions(&self) -> impl Iterator<Item = (&Instance, Option<&Plan>)> {
        let later = self.follow_ups.iter().map(|(instance, plan)| (&**instance, plan.as_ref()));
        [(&*self.instance, self.plan.as_ref())].into_iter().chain(later)
    }

    pub(crate) fn instances(&self) -> impl Iterator<Item = &Instance> {
        self.questions().map(|(instance, _)| instance)
    }

    /// What the condition lacks, if the suite says that it cannot answer.
    pub fn unable(&self) -> Option<&str> {
        self.condition.unable.get(&self.instance.task).map(String::as_str)
    }

    /// Whether making the run changes the API's data.
    pub fn writes(&self) -> bool {
        self.instance.state.is_some() && self.unable().is_none()
    }

    pub fn is_scripted(&self) -> bool {
        self.model.is_scripted()
    }

    /// Whether making the run costs money.
    pub fn is_paid(&self) -> bool {
        !self.is_scripted() && self.unable().is_none()
    }
}
