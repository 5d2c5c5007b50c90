//! Runs one script in a fresh QuickJS runtime. The script has the language and its calls, and no
//! way to reach a file, a socket, a module or another script.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use rquickjs::context::EvalOptions;
use rquickjs::{
    Coerced, Context, Ctx, Exception, Function, IntoJs, Object, Promise, Runtime, Value,
};
use toolcost_fields::trim::is_paging;
use toolcost_text::excerpt;

use super::integers;
use super::protocol::{
    Author, Job, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, Stop, UNFINISHED_LISTS, Via,
    WaitingCall,
};
use crate::response::Response;

pub(super) const MAX_STACK_BYTES: usize = 1 << 20;
const MAX_ERROR_BYTES: usize = 2000;

const GLOBALS: &str = concat!(
    "(() => {",
    include_str!("globals.js"),
    include_str!("paging.js"),
    include_str!("reader.js"),
    "return { byName, withVariables, standStill, refuseLost, pagingGlobals, reader } })()"
);

/// Has requests sent, and gives their responses in order. `None` if nobody is there to send them.
pub(super) type Sender<'a> =
    &'a dyn Fn(Vec<WaitingCall>, Vec<(usize, String)>) -> Option<Vec<Result<Response, String>>>;

/// The limits that the script cannot catch its way past. Its worker keeps the time.
struct Meter {
    requests: Cell<usize>,
    request_bytes: Cell<usize>,
}

impl Meter {
    fn exceeded(&self) -> Option<Stop> {
        if self.requests.get() > MAX_REQUESTS {
            Some(Stop::Requests)
        } else {
            (self.request_bytes.get() > MAX_MEMORY_BYTES).then_some(Stop::Memory)
        }
    }
}

/// A call that has not been answered.
struct Waiting<'js> {
    /// Counted from 0.
    number: usize,
    via: Via,
    json: String,
    resolve: Function<'js>,
    reject: Function<'js>,
}

type Queue<'js> = Rc<RefCell<Vec<Waiting<'js>>>>;

/// The JSON of the script's return value and, for a user's script, what it read.
pub(super) fn run(job: &Job, send: Sender) -> (Result<String, Stop>, Vec<(usize, String)>) {
    let read = RefCell::default();
    (run_noting(job, send, &read), read.take())
}

fn run_noting(
    job: &Job,
    send: Sender,
    read: &RefCell<Vec<(usize, String)>>,
) -> Result<String, Stop> {
    let meter = Rc::new(Meter { requests: Cell::new(0), request_bytes: Cell::new(0) });
    let runtime = Runtime::new().map_err(|_| Stop::Memory)?;
    runtime.set_memory_limit(MAX_MEMORY_BYTES);
    runtime.set_max_stack_size(MAX_STACK_BYTES);
    let watched = meter.clone();
    runtime.set_interrupt_handler(Some(Box::new(move || watched.exceeded().is_some())));
    Context::full(&runtime).map_err(|_| Stop::Memory)?.with(|ctx| {
        let queue = Queue::default();
        let script = Script { ctx, meter: meter.clone(), queue: queue.clone(), send, read };
        let result = script.finish(job).unwrap_or_else(|error| Err(script.explain(error)));
        // The collector cannot see these values, and the runtime must not end before them.
        queue.take();
        meter.exceeded().map_or(result, Err)
    })
}

struct Script<'js, 'a> {
    ctx: Ctx<'js>,
    meter: Rc<Meter>,
    queue: Queue<'js>,
    send: Sender<'a>,
    read: &'a RefCell<Vec<(usize, String)>>,
}

/// The functions that turn a response into what the script gets.
struct Delivery<'js> {
    parse: Function<'js>,
    file_paging: Function<'js>,
    refuse_lost: Function<'js>,
    /// For a user's script.
    reader: Option<Object<'js>>,
}

impl<'js> Script<'js, '_> {
    fn finish(&self, Job { code, author }: &Job) -> rquickjs::Result<Result<String, Stop>> {
        let parse = integers::keep_exact(&self.ctx)?;
        let makers: Object = self.ctx.eval(GLOBALS)?;
        let paging: Object = makers.get::<_, Function>("pagingGlobals")?.call(())?;
        let file_paging = paging.get("file")?;
        let (refuse_lost, reader) =
            (makers.get("refuseLost")?, self.define_globals(&makers, &paging, *author)?);
        let delivery = Delivery { parse, file_paging, refuse_lost, reader };
        let code = integers::with_exact_literals(&self.ctx, code);
        let mut options = EvalOptions::default();
        options.strict = false;
        options.filename = Some("code".into());
        let promise: Promise =
            self.ctx.eval_with_options(format!("(async () => {{{code}\n}})()"), options)?;
        loop {
            if let Some(stop) = self.meter.exceeded() {
                return Ok(Err(stop));
            }
            match promise.finish::<Value>() {
                Err(rquickjs::Error::WouldBlock) if self.answer_requests(&delivery)? => {}
                Err(rquickjs::Error::WouldBlock) => return Ok(Err(Stop::Stuck)),
                value => return self.output(value?, &delivery),
            }
        }
    }

    /// A function that puts its argument in the queue, and gives a promise of the response.
    fn sender(&self, via: Via) -> rquickjs::Result<Function<'js>> {
        let (meter, queue) = (self.meter.clone(), self.queue.clone());
        let send = move |ctx: Ctx<'js>, call: Value<'js>| {
            let json = ctx.json_stringify(call)?.map(|json| json.to_string()).transpose()?;
            let json = json.unwrap_or_default();
            let number = meter.requests.replace(meter.requests.get() + 1);
            meter.request_bytes.update(|bytes| bytes + json.len());
            if let Some(stop) = meter.exceeded() {
                return Err(Exception::throw_message(&ctx, &stop.to_string()));
            }
            let (promise, resolve, reject) = ctx.promise()?;
            queue.borrow_mut().push(Waiting { number, via, json, resolve, reject });
            Ok(promise)
        };
        Function::new(self.ctx.clone(), send)
    }

    /// For a user's script, gives the object that notes what is read.
    fn define_globals(
        &self,
        makers: &Object<'js>,
        paging: &Object<'js>,
        author: Author,
    ) -> rquickjs::Result<Option<Object<'js>>> {
        let globals = self.ctx.globals();
        let maker = |name: &str| makers.get::<_, Function>(name);
        let define = |global: &str, made_by: &str, via: Via| {
            globals.set(global, maker(made_by)?.call::<_, Value>((self.sender(via)?,))?)
        };
        globals.set("request", self.sender(Via::Request)?)?;
        define("api", "byName", Via::Api)?;
        // Models log out of habit, which should not cost them the call.
        let console = Object::new(self.ctx.clone())?;
        for level in ["debug", "dir", "error", "info", "log", "table", "warn"] {
            console.set(level, Function::new(self.ctx.clone(), || ())?)?;
        }
        globals.set("console", console)?;
        if let Author::TaskTool = author {
            let is_paging = |name: String| is_paging_argument(&name);
            let watch: Function = paging.get("watchLists")?;
            let lists: Object = watch.call((Function::new(self.ctx.clone(), is_paging)?,))?;
            let around: Function = lists.get("around")?;
            for (global, made_by, via) in
                [("api", "byName", Via::Api), ("graphql", "withVariables", Via::GraphQl)]
            {
                let send: Function = around.call((self.sender(via)?,))?;
                globals.set(global, maker(made_by)?.call::<_, Value>((send,))?)?;
            }
            globals.set(UNFINISHED_LISTS, lists.get::<_, Function>("unfinished")?)?;
        }
        let Author::User { now_ms } = author else { return Ok(None) };
        define("tools", "byName", Via::Tools)?;
        define("graphql", "withVariables", Via::GraphQl)?;
        maker("standStill")?.call::<_, ()>((now_ms,))?;
        maker("reader")?.call(()).map(Some)
    }

    /// Has the waiting requests sent, and settles their promises in the order of the calls, so
    /// that a script's result does not depend on timing. False if there was nothing to wait for.
    fn answer_requests(&self, delivery: &Delivery<'js>) -> rquickjs::Result<bool> {
        let Delivery { parse, file_paging, reader, .. } = delivery;
        let mut waiting = self.queue.take();
        if waiting.is_empty() {
            return Ok(false);
        }
        let take = |Waiting { via, json, .. }: &mut Waiting| WaitingCall {
            via: *via,
            json: std::mem::take(json),
        };
        let calls = waiting.iter_mut().map(take).collect();
        let read = reader
            .as_ref()
            .map(|reader| reader.get::<_, Function>("read")?.call::<_, String>(()))
            .transpose()?;
        let read = read.and_then(|read| serde_json::from_str(&read).ok()).unwrap_or_default();
        let Some(responses) = (self.send)(calls, read) else {
            return Ok(false);
        };
        for (Waiting { number, via, resolve, reject, .. }, response) in
            waiting.into_iter().zip(responses)
        {
            match response {
                Ok(Response { body, paging }) => {
                    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&body);
                    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(&body).is_ok();
                    let mut value: Value =
                        if is_json { parse.call((body,))? } else { body.into_js(&self.ctx)? };
                    if let Some(reader) = reader {
                        let watch: Function = reader.get("watch")?;
                        value = watch.call((value, number, via == Via::GraphQl))?;
                    }
                    let headers =
                        paging.into_iter().map(|(name, value)| (name.to_lowercase(), value));
                    let headers = serde_json::Value::from_iter(headers).to_string();
                    value = file_paging.call((value, headers, digest.to_string()))?;
                    resolve.call::<_, ()>((value,))?;
                }
                Err(message) => {
                    reject.call::<_, ()>((Exception::from_message(self.ctx.clone(), &message)?,))?
                }
            }
        }
        Ok(true)
    }

    fn output(
        &self,
        value: Value<'js>,
        delivery: &Delivery<'js>,
    ) -> rquickjs::Result<Result<String, Stop>> {
        let unmade = self.queue.borrow().len();
        if unmade > 0 {
            return Ok(Err(Stop::Unawaited(unmade)));
        }
        let json = self.ctx.json_stringify_replacer(value, delivery.refuse_lost.clone())?;
        let Some(json) = json else { return Ok(Err(Stop::NoValue)) };
        let json = json.to_string()?;
        if let Some(reader) = &delivery.reader {
            let read: String = reader.get::<_, Function>("read")?.call(())?;
            match serde_json::from_str(&read) {
                Ok(read) => drop(self.read.replace(read)),
                Err(error) => return Ok(Err(Stop::Engine(error.to_string()))),
            }
        }
        Ok(if json.len() > MAX_OUTPUT_BYTES { Err(Stop::Output(json.len())) } else { Ok(json) })
    }

    fn explain(&self, error: rquickjs::Error) -> Stop {
        if !error.is_exception() {
            return Stop::Threw(error.to_string());
        }
        let thrown = self.ctx.catch();
        let Some(Coerced(text)) =
            thrown.get::<Coerced<String>>().ok().filter(|_| !thrown.is_null())
        else {
            return Stop::ThrewNull;
        };
        if text.ends_with("out of memory") || text.ends_with("string too long") {
            return Stop::Memory;
        }
        let stack = thrown.as_exception().and_then(Exception::stack).unwrap_or_default();
        let line = stack.split("code:").nth(1).and_then(|rest| rest.split([':', ')', '\n']).next());
        let place = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        let hints = [integers::hint(&text), self.hint(&text)].concat();
        Stop::Threw(format!("{}{place}{hints}", excerpt(&text, MAX_ERROR_BYTES)))
    }

    fn hint(&self, error: &str) -> &'static str {
        match error {
            _ if error.starts_with("TypeError") && !self.queue.borrow().is_empty() => {
                ". A call had not been made yet: put `await` before it."
            }
            _ if error.ends_with("keyword: export") => {
                ". Write only the body of a function, and end it with `return`."
            }
            _ => "",
        }
    }
}

/// Whether two calls that differ only in this argument read one list.
fn is_paging_argument(name: &str) -> bool {
    let sizes =
        ["first", "limit", "skip", "start", "pagenumber", "pagesize", "perpage", "startingafter"];
    is_paging(name) || sizes.contains(&name.to_lowercase().replace(['_', '-', '$'], "").as_str())
}
