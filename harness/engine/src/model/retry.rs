//! When to call again, by the rules that both providers' own clients follow.

use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use toolcost_proxy::FaultKind;
use uuid::Uuid;

const FIRST_DELAY: Duration = Duration::from_millis(500);
const LONGEST_DELAY: Duration = Duration::from_secs(8);

/// How long to wait before repeating a failed call, after `earlier` retries of it. `None` if a
/// retry is futile, or would pay again for a reply that had begun.
pub(super) fn delay(
    status: StatusCode,
    headers: &HeaderMap,
    fault: FaultKind,
    earlier: u32,
) -> Option<Duration> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).map(str::trim);
    let is_worth_it = match header("x-should-retry") {
        _ if status.is_success() || fault == FaultKind::NoCredit => false,
        Some("true") => true,
        Some("false") => false,
        _ => matches!(fault, FaultKind::RateLimited | FaultKind::Provider),
    };
    let seconds = |name, per_second: f64| {
        Duration::try_from_secs_f64(header(name)?.parse::<f64>().ok()? / per_second).ok()
    };
    let until_date = || {
        let date = httpdate::parse_http_date(header("retry-after")?).ok()?;
        date.duration_since(SystemTime::now()).ok()
    };
    let asked = seconds("retry-after-ms", 1000.0).or(seconds("retry-after", 1.0));
    is_worth_it.then(|| asked.or_else(until_date).unwrap_or_else(|| backoff(earlier)))
}

/// Doubles each time, less up to a quarter at random so that parallel runs spread out.
fn backoff(earlier: u32) -> Duration {
    let jitter = f64::from(Uuid::new_v4().as_bytes()[0]) / 1024.0;
    FIRST_DELAY
        .saturating_mul(2_u32.saturating_pow(earlier))
        .min(LONGEST_DELAY)
        .mul_f64(1.0 - jitter)
}

#[cfg(test)]
mod tests {
    use FaultKind::{NoCredit, Provider, RateLimited, Rejected};

    use super::*;

    fn seconds(
        status: u16,
        fault: FaultKind,
        headers: &[(&str, &str)],
        earlier: u32,
    ) -> Option<f64> {
        let headers =
            headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let status = StatusCode::from_u16(status).unwrap();
        delay(status, &headers.collect(), fault, earlier).map(|delay| delay.as_secs_f64())
    }

    #[test]
    fn the_provider_says_how_long_to_wait() {
        assert_eq!(seconds(429, RateLimited, &[("retry-after", "3")], 0), Some(3.0));
        let both = [("retry-after", "3"), ("retry-after-ms", "250")];
        assert_eq!(seconds(429, RateLimited, &both, 0), Some(0.25));
        let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(600));
        assert!(seconds(429, RateLimited, &[("retry-after", &date)], 0).unwrap() > 500.0);
    }

    #[test]
    fn otherwise_the_wait_doubles_up_to_eight_seconds() {
        for (earlier, most) in [(0, 0.5), (2, 2.0), (40, 8.0)] {
            let wait = seconds(529, Provider, &[("retry-after", "-1")], earlier).unwrap();
            assert!((most * 0.75..=most).contains(&wait), "{wait}");
        }
    }

    #[test]
    fn a_futile_call_is_not_repeated() {
        assert_eq!(seconds(400, Rejected, &[], 0), None);
        assert_eq!(seconds(429, NoCredit, &[], 0), None);
        assert_eq!(seconds(200, Provider, &[], 0), None);
        assert_eq!(seconds(500, Provider, &[("x-should-retry", "false")], 0), None);
        assert!(seconds(400, Rejected, &[("x-should-retry", "true")], 0).is_some());
    }
}
