//! A logging proxy that meters model calls on the wire.
