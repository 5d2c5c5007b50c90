mod replies;
mod requests;
mod usage;
