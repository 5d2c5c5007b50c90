//! The expert's plan for code execution: one program that does the join and returns the answer.

use serde_json::{Value, json};
use toolcost_suite::{Call, Flow, History};

use super::need::Need;
use crate::airline::questions::{Flights, Question, Topic};

/// Lists the records that match any of `values`, a hundred values to a request. No filter used
/// here matches more than two records per value, so a page of 200 holds them all.
const LIST: &str = "\
const list = async (service, path, filter, values, query) => {
  const rest = [...new Set(values)], pages = [];
  while (rest.length) pages.push(request({service, path, query: {[filter]: rest.splice(0, 100), limit: 200, ...query}}));
  return (await Promise.all(pages)).flatMap(page => page.data);
};
";

const FLIGHTS: &str = "const flights = await list('scheduling', '/v2/flights', filter, keys);\n";

const FIRST_FLIGHTS: &str = "\
const flights = [];
for (let cursor; flights.length < count; ) {
  const page = await request({service: 'scheduling', path: '/v2/flights', query: {origin, limit: Math.min(count - flights.length, 200), ...cursor}});
  flights.push(...page.data);
  if (!page.meta.nextCursor) break;
  cursor = {cursor: page.meta.nextCursor};
}
";

const AIRCRAFT: &str = "\
const fleet = await list('fleet', '/v2/aircraft', 'ids', flights.map(f => f.aircraftId.id));
const aircraft = f => fleet.find(a => a.id === f.aircraftId.id);
";

const CREW: &str = "\
const duties = await list('personnel', '/v2/assignments', 'flightIds', keys, {roles});
const people = await list('personnel', '/v2/crew', 'ids', duties.map(d => d.crewId.id));
const roster = f => duties.filter(d => d.flightId.id === f.id);
const person = d => people.find(p => p.id === d.crewId.id);
";

const CURRENT: &str = "\
const current = (f, d) => person(d).typeRatings.some(r => r.model.code === aircraft(f).model.code && r.expiresAt.epochMillis > Date.parse(now));
const mayFly = f => roster(f).every(d => current(f, d));
";

const RETURN_FIELDS: &str = "\
return flights.map(f => Object.fromEntries(names.map(n => [n, f[n]?.utc ?? f[n]?.code ?? f[n]])));";

const RETURN_CREW_CHECK: &str = "\
const [f] = flights;
return {aircraftModel: aircraft(f).model.code, pilots: roster(f).map(d => ({name: person(d).name, role: d.role.code, current: current(f, d)})), mayFly: mayFly(f)};";

const RETURN_VERDICTS: &str = "return Object.fromEntries(flights.map(f => [f.id, mayFly(f)]));";

const RETURN_GROUNDED: &str = "\
return flights.filter(f => aircraft(f).advisories.some(a => a.requiresGrounding && !a.resolvedAt)).map(f => f.id);";

const RETURN_SHARED_BASE: &str = "\
return flights.filter(f => roster(f).some(d => person(d).base.code === aircraft(f).homeBase.code)).map(f => f.id);";

pub(super) fn answer(history: &mut History<'_>, need: &Need<'_>) -> Flow<Value> {
    let call = Call::new("run_code", json!({ "code": program(need) }));
    Ok(history.json_call(call)?.whole().clone())
}

fn program(need: &Need<'_>) -> String {
    let Question { topic, flights, now } = need.question;
    let (mut given, fetch) = match flights {
        Flights::Numbers(keys) => {
            (vec![("filter", json!("flightNumbers")), ("keys", json!(keys))], FLIGHTS)
        }
        Flights::Ids(keys) => (vec![("filter", json!("ids")), ("keys", json!(keys))], FLIGHTS),
        Flights::FirstFrom { origin, count } => {
            (vec![("origin", json!(origin)), ("count", json!(count))], FIRST_FLIGHTS)
        }
    };
    let (roles, now) = (("roles", json!(need.roles)), ("now", json!(now)));
    let (more, steps): (_, &[&str]) = match topic {
        Topic::Departures | Topic::Briefings => {
            (vec![("names", json!(need.fields.names()))], &[RETURN_FIELDS])
        }
        Topic::CrewCheck => (vec![roles, now], &[AIRCRAFT, CREW, CURRENT, RETURN_CREW_CHECK]),
        Topic::Currency => (vec![roles, now], &[AIRCRAFT, CREW, CURRENT, RETURN_VERDICTS]),
        Topic::Groundings => (vec![], &[AIRCRAFT, RETURN_GROUNDED]),
        Topic::CabinBases => (vec![roles], &[AIRCRAFT, CREW, RETURN_SHARED_BASE]),
    };
    given.extend(more);
    let given: Vec<_> = given.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    format!("const {};\n{LIST}{fetch}{}", given.join(", "), steps.concat())
}
