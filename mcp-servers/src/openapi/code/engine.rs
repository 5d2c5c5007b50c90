//! Runs one script in a fresh QuickJS runtime. The script has the language and `request`, and no
//! way to reach a file, a socket, a module or another script.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::context::EvalOptions;
use rquickjs::{Coerced, Context, Ctx, Exception, Function, Object, Promise, Runtime, Value};
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use crate::text::excerpt;
use crate::toolbox::ToolText;

pub(super) const MAX_COMPUTING: Duration = Duration::from_secs(3);
pub(super) const MAX_MEMORY_BYTES: usize = 64 << 20;
pub(super) const MAX_REQUESTS: usize = 2000;
pub(super) const MAX_OUTPUT_BYTES: usize = 100_000;
const MAX_STACK_BYTES: usize = 1 << 20;
const MAX_ERROR_BYTES: usize = 2000;

/// What the engine's thread tells its caller.
pub(super) enum Event {
    /// The script waits for these requests, each the JSON of an argument of `request`.
    Requests(Vec<String>, oneshot::Sender<Vec<ToolText>>),
    Finished(Result<String, Stop>),
}

/// Why a script gave no result, in words for the model that wrote it.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Stop {
    #[error("The code was stopped after {MAX_COMPUTING:?} of computing. Look for an endless loop.")]
    Time,
    #[error("The code ran out of memory ({} MiB). Hold less data at once.", MAX_MEMORY_BYTES >> 20)]
    Memory,
    #[error(
        "The code was stopped at the limit of {MAX_REQUESTS} requests. Ask for several records in each."
    )]
    Requests,
    #[error(
        "The code returned {0} bytes, over the limit of {MAX_OUTPUT_BYTES}. Return only what is needed."
    )]
    Output(usize),
    #[error("The code returned nothing. End it with `return`; console output is not shown.")]
    NoValue,
    #[error("The code waits for a promise that nothing will settle.")]
    Stuck,
    /// With no memory left for an error, QuickJS throws null, or a value that it cannot write.
    #[error("The code threw null, or ran out of memory ({} MiB).", MAX_MEMORY_BYTES >> 20)]
    ThrewNull,
    #[error("The code threw {0}")]
    Threw(String),
}

/// Starts the script. `turn` is held for as long as its thread lives.
pub(super) fn spawn(
    code: String,
    events: UnboundedSender<Event>,
    turn: impl Send + 'static,
) -> std::io::Result<()> {
    let thread =
        std::thread::Builder::new().name("run_code".into()).stack_size(8 * MAX_STACK_BYTES);
    thread
        .spawn(move || {
            let result = run(&code, &events);
            drop((events.send(Event::Finished(result)), turn));
        })
        .map(drop)
}

/// The limits that the script cannot catch its way past.
struct Meter {
    deadline: Cell<Instant>,
    requests: Cell<usize>,
    request_bytes: Cell<usize>,
}

impl Meter {
    fn exceeded(&self) -> Option<Stop> {
        if self.requests.get() > MAX_REQUESTS {
            Some(Stop::Requests)
        } else if self.request_bytes.get() > MAX_MEMORY_BYTES {
            Some(Stop::Memory)
        } else {
            (Instant::now() > self.deadline.get()).then_some(Stop::Time)
        }
    }

    /// Runs `wait` off the clock.
    fn pause<T>(&self, wait: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = wait();
        self.deadline.set(self.deadline.get() + start.elapsed());
        result
    }
}

/// A call of `request` that has not been answered.
struct Waiting<'js> {
    call: String,
    resolve: Function<'js>,
    reject: Function<'js>,
}

type Queue<'js> = Rc<RefCell<Vec<Waiting<'js>>>>;

fn run(code: &str, events: &UnboundedSender<Event>) -> Result<String, Stop> {
    let meter = Rc::new(Meter {
        deadline: Cell::new(Instant::now() + MAX_COMPUTING),
        requests: Cell::new(0),
        request_bytes: Cell::new(0),
    });
    let runtime = Runtime::new().map_err(|_| Stop::Memory)?;
    runtime.set_memory_limit(MAX_MEMORY_BYTES);
    runtime.set_max_stack_size(MAX_STACK_BYTES);
    let (watched, caller) = (meter.clone(), events.clone());
    runtime.set_interrupt_handler(Some(Box::new(move || {
        watched.exceeded().is_some() || caller.is_closed()
    })));
    Context::full(&runtime).map_err(|_| Stop::Memory)?.with(|ctx| {
        let queue = Queue::default();
        let script = Script { ctx, meter: meter.clone(), queue: queue.clone(), events };
        let result = script.finish(code).unwrap_or_else(|error| Err(script.explain(error)));
        // The collector cannot see these values, and the runtime must not end before them.
        queue.take();
        meter.exceeded().map_or(result, Err)
    })
}

struct Script<'js, 'a> {
    ctx: Ctx<'js>,
    meter: Rc<Meter>,
    queue: Queue<'js>,
    events: &'a UnboundedSender<Event>,
}

impl<'js> Script<'js, '_> {
    fn finish(&self, code: &str) -> rquickjs::Result<Result<String, Stop>> {
        self.define_globals()?;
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
                Err(rquickjs::Error::WouldBlock) if self.answer_requests()? => {}
                Err(rquickjs::Error::WouldBlock) => return Ok(Err(Stop::Stuck)),
                value => return self.output(value?),
            }
        }
    }

    fn define_globals(&self) -> rquickjs::Result<()> {
        let (meter, queue) = (self.meter.clone(), self.queue.clone());
        let request = move |ctx: Ctx<'js>, call: Value<'js>| {
            let call = ctx
                .json_stringify(call)?
                .map(|json| json.to_string())
                .transpose()?
                .unwrap_or_default();
            meter.requests.update(|count| count + 1);
            meter.request_bytes.update(|bytes| bytes + call.len());
            if let Some(stop) = meter.exceeded() {
                return Err(Exception::throw_message(&ctx, &stop.to_string()));
            }
            let (promise, resolve, reject) = ctx.promise()?;
            queue.borrow_mut().push(Waiting { call, resolve, reject });
            Ok(promise)
        };
        self.ctx.globals().set("request", Function::new(self.ctx.clone(), request)?)?;
        // Models log out of habit, which should not cost them the call.
        let console = Object::new(self.ctx.clone())?;
        for level in ["debug", "error", "info", "log", "warn"] {
            console.set(level, Function::new(self.ctx.clone(), || ())?)?;
        }
        self.ctx.globals().set("console", console)
    }

    /// Has the waiting requests sent, and settles their promises in the order of the calls, so
    /// that a script's result does not depend on timing. False if there was nothing to wait for.
    fn answer_requests(&self) -> rquickjs::Result<bool> {
        let mut waiting = self.queue.take();
        if waiting.is_empty() {
            return Ok(false);
        }
        let (answer, answered) = oneshot::channel();
        let calls = waiting.iter_mut().map(|waiting| std::mem::take(&mut waiting.call)).collect();
        drop(self.events.send(Event::Requests(calls, answer)));
        let Ok(responses) = self.meter.pause(|| answered.blocking_recv()) else { return Ok(false) };
        for (Waiting { resolve, reject, .. }, response) in waiting.into_iter().zip(responses) {
            match response {
                Ok(body) if serde_json::from_str::<serde::de::IgnoredAny>(&body).is_ok() => {
                    resolve.call::<_, ()>((self.ctx.json_parse(body)?,))?;
                }
                Ok(text) => resolve.call::<_, ()>((text,))?,
                Err(message) => {
                    reject.call::<_, ()>((Exception::from_message(self.ctx.clone(), &message)?,))?
                }
            }
        }
        Ok(true)
    }

    fn output(&self, value: Value<'js>) -> rquickjs::Result<Result<String, Stop>> {
        let Some(json) = self.ctx.json_stringify(value)? else { return Ok(Err(Stop::NoValue)) };
        let json = json.to_string()?;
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
        Stop::Threw(format!("{}{place}", excerpt(&text, MAX_ERROR_BYTES)))
    }
}
