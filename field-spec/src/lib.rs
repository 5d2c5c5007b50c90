//! The airline's entities, declared once, and their seeded fixtures.
