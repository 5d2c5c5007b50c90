//! Any bytes, as a request or a reply of any wire format, are metered and never yield half a call.
#![no_main]

use axum::http::{HeaderMap, StatusCode};
use toolcost_proxy::{Reply, WireFormat};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    for &format in WireFormat::ALL {
        let reply = Reply::read(format, StatusCode::OK, &HeaderMap::new(), body);
        assert!(reply.fault.is_none() || reply.calls.is_empty());
        if let Some(usage) = reply.usage.and_then(|usage| format.usage(&usage)) {
            assert!((usage + usage).prompt() >= usage.input);
        }
        assert!(
            Reply::read(format, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), body)
                .fault
                .is_some()
        );
        if let Ok(request) = format.read_request(body) {
            assert!(request.breakpoints().all(|(position, _)| position < request.blocks.len()));
        }
    }
});
