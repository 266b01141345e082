-- The networks on which the switch was turned on, as hashes with spaces between them.
ALTER TABLE kiosk ADD COLUMN networks TEXT NOT NULL DEFAULT '';

-- The last day on which a tablet opened a page. For those already paired, the count starts now.
ALTER TABLE tablets ADD COLUMN seen_on TEXT;
UPDATE tablets SET seen_on = max(date('now', 'localtime'), date(allowed_at));
