//! The round trip of a streamed call that carries a 100 KB tool result: through this proxy, and
//! through nginx as a plain proxy. Every call has a new result, so none of its metering is spared.
#![allow(clippy::print_stdout, reason = "it prints its figures")]

use std::convert::Infallible;
use std::error::Error;
use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::serve::ListenerExt;
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};
use toolcost_proxy::{Log, Proxy, ProxyConfig, Upstream};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RESULT_BYTES: usize = 100_000;
const TEXT_EVENTS: usize = 20;
const WARM_UP: usize = 20;
const ROUNDS: usize = 300;
/// Far less than any model takes between two calls, and enough for the meter to be done.
const PAUSE: Duration = Duration::from_millis(20);

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (provider_runtime, proxy_runtime) =
        (Builder::new_multi_thread().worker_threads(1).enable_all().build()?, Proxy::runtime()?);
    let provider = provider_runtime.block_on(start_provider())?;
    let upstream: Upstream = format!("http://{provider}").parse()?;
    let nginx = Nginx::start(folder.path(), &provider)?;
    let proxy =
        proxy_runtime.block_on(Proxy::start(ProxyConfig::new(upstream.clone(), folder.path())))?;

    let mut caller = Caller {
        runtime: Builder::new_current_thread().enable_all().build()?,
        client: upstream.client()?,
        calls: 0,
    };
    let routes = [upstream.to_string(), nginx.url.clone(), proxy.url()];
    let paced = caller.paced(&routes)?;
    let packed = caller.back_to_back(&routes)?;

    proxy_runtime.block_on(proxy.shutdown(Duration::from_secs(5)))?;
    let log = Log::read(folder.path())?;
    let sent = WARM_UP + 2 * ROUNDS;
    if (log.turns().count(), log.stray_results.len()) != (sent, sent) {
        return Err(format!("{sent} calls were made, and {} recorded", log.turns().count()).into());
    }
    for (name, target, [direct, nginx, ours]) in
        [("20 ms between calls", "at most 1.25×", paced), ("back to back", "none", packed)]
    {
        println!(
            "| Proxy round trip ÷ nginx's, {name} | {:.2}× | {target} | medians: {ours:.0} µs, nginx {nginx:.0} µs, direct {direct:.0} µs |",
            ours / nginx
        );
    }
    Ok(())
}

struct Caller {
    runtime: Runtime,
    client: reqwest::Client,
    calls: usize,
}

impl Caller {
    /// The routes take turns, so that drift in the machine's speed falls on all alike.
    fn paced(&mut self, routes: &[String; 3]) -> Result<[f64; 3]> {
        let mut times = [const { Vec::new() }; 3];
        for _ in 0..WARM_UP + ROUNDS {
            for (url, times) in routes.iter().zip(&mut times) {
                let request = self.next_request();
                sleep(PAUSE);
                times.push(self.time(url, request)?);
            }
        }
        Ok(times.map(|mut times| median(&mut times[WARM_UP..])))
    }

    /// The proxy goes last, as its meter is still at work when its calls are over.
    fn back_to_back(&mut self, routes: &[String; 3]) -> Result<[f64; 3]> {
        let mut medians = [0.0; 3];
        for (url, slot) in routes.iter().zip(&mut medians) {
            let requests: Vec<_> = (0..ROUNDS).map(|_| self.next_request()).collect();
            let times = requests.into_iter().map(|request| self.time(url, request));
            *slot = median(&mut times.collect::<Result<Vec<_>>>()?);
        }
        Ok(medians)
    }

    fn next_request(&mut self) -> Bytes {
        self.calls += 1;
        let mut result = String::new();
        while result.len() < RESULT_BYTES {
            let id = format!("FL-{}-{}", self.calls, result.len());
            result +=
                &json!({"id": id, "gate": "B7", "departure": "2026-03-14T08:05:00Z"}).to_string();
        }
        let block = json!({"type": "tool_result", "tool_use_id": format!("call_{}", self.calls), "content": result});
        json!({"stream": true, "messages": [{"role": "user", "content": [block]}]})
            .to_string()
            .into()
    }

    /// Microseconds until the reply's last byte.
    fn time(&self, url: &str, request: Bytes) -> Result<f64> {
        self.runtime.block_on(async {
            let started = Instant::now();
            let response =
                self.client.post(format!("{url}/v1/messages")).body(request).send().await?;
            response.error_for_status()?.bytes().await?;
            Ok(started.elapsed().as_secs_f64() * 1e6)
        })
    }
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Reads each request whole, then streams one reply, an event to a write.
async fn start_provider() -> Result<String> {
    let usage = json!({"input_tokens": 30_000, "output_tokens": TEXT_EVENTS});
    let delta = json!({"type": "text_delta", "text": "word "});
    let mut events: Vec<Value> = vec![
        json!({"type": "message_start", "message": {"usage": usage}}),
        json!({"type": "content_block_start", "index": 0, "content_block": {"type": "text"}}),
    ];
    events.extend(vec![
        json!({"type": "content_block_delta", "index": 0, "delta": delta});
        TEXT_EVENTS
    ]);
    events.push(json!({"type": "message_stop"}));
    let events: Vec<Bytes> =
        events.iter().map(|event| format!("data: {event}\n\n").into()).collect();
    let app = axum::Router::new().fallback(async move |_request: Bytes| {
        Body::from_stream(stream::iter(events).then(async |event| {
            tokio::task::yield_now().await;
            Ok::<_, Infallible>(event)
        }))
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?.to_string();
    let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap_or_default());
    tokio::spawn(axum::serve(listener, app).into_future());
    Ok(address)
}

/// nginx at its best for this job: no log, no buffering to disk, and connections kept open.
struct Nginx {
    process: Child,
    url: String,
}

impl Nginx {
    fn start(folder: &Path, provider: &str) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .join(" ");
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; client_body_buffer_size 1m; {temporary}
                upstream provider {{ server {provider}; keepalive 4; }}
                server {{
                    listen {address};
                    location / {{
                        proxy_pass http://provider; proxy_buffering off;
                        proxy_http_version 1.1; proxy_set_header Connection '';
                    }}
                }}
            }}"
        );
        fs::write(folder.join("nginx.conf"), config)?;
        let spawn = |program| {
            Command::new(program)
                .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
                .arg(folder)
                .spawn()
        };
        let process = spawn("nginx")
            .or_else(|_| spawn("/usr/sbin/nginx"))
            .map_err(|cause| format!("this benchmark needs nginx (.ci/install/nginx): {cause}"))?;
        let nginx = Self { process, url: format!("http://{address}") };
        for _ in 0..500 {
            if TcpStream::connect(address).is_ok() {
                return Ok(nginx);
            }
            sleep(Duration::from_millis(10));
        }
        Err("nginx did not start".into())
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
