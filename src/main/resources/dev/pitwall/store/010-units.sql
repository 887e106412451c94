-- A unit, whatever its address. identity is a UnitIdentity as JSON; seen orders the units that shared an address.
CREATE TABLE units (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT    NOT NULL,
    boot_id  TEXT,
    seen     INTEGER NOT NULL
) STRICT;

-- "device" stays, as the address that the unit had at the time.
ALTER TABLE measurements ADD COLUMN unit INTEGER;
ALTER TABLE health_reports ADD COLUMN unit INTEGER;
ALTER TABLE operations ADD COLUMN unit INTEGER;
ALTER TABLE incidents ADD COLUMN unit INTEGER;

-- Older rows name only an address. Each kind of unit that they show there becomes a unit without a serial, which the
-- first unit of that kind to answer at that address takes over.
CREATE TEMP TABLE evidence AS
SELECT source, id, device, time, model, substr(build, 1, instr(build || ':', ':') - 1) AS product
FROM (SELECT 'measurements' AS source, id, device, time, measurement ->> '$.conditions.model' AS model,
             measurement ->> '$.conditions.fingerprint' AS build
      FROM measurements
      UNION ALL
      SELECT 'health_reports', id, device, time, NULL, report ->> 'fingerprint' FROM health_reports
      UNION ALL
      SELECT 'incidents', id, device, time, NULL, build FROM incidents
      UNION ALL
      SELECT 'operations', id, device, time, NULL, NULL FROM operations
      UNION ALL
      SELECT 'injections', id, device, NULL, NULL, NULL FROM injections
      UNION ALL
      SELECT 'settings', rowid, substr(name, instr(name, '/') + 1), NULL, NULL, NULL FROM settings
      WHERE name GLOB 'bench.device/*' OR name GLOB 'protected-packages.exempt/*');

CREATE TEMP TABLE kinds AS
SELECT row_number() OVER () AS unit, device, model, product, coalesce(max(time), 0) AS seen
FROM evidence
WHERE coalesce(model, product) IS NOT NULL
   OR device NOT IN (SELECT device FROM evidence WHERE coalesce(model, product) IS NOT NULL)
GROUP BY device, model, product;

INSERT INTO units (id, identity, seen)
SELECT unit, json_object('address', device, 'model', model, 'product', product), seen FROM kinds;

-- A row belongs to the last unit at its address that it does not contradict, and to one whose model is known if it can.
CREATE TEMP TABLE owners (source TEXT, id INTEGER, unit INTEGER, PRIMARY KEY (source, id));

INSERT INTO owners
SELECT source, id, (SELECT unit FROM kinds
                    WHERE kinds.device = evidence.device
                      AND (evidence.model IS NULL OR kinds.model = evidence.model)
                      AND (evidence.product IS NULL OR kinds.product = evidence.product)
                    ORDER BY (SELECT max(seen) FROM kinds AS same WHERE same.device = kinds.device AND same.product IS kinds.product) DESC,
                             kinds.model IS NULL, seen DESC
                    LIMIT 1)
FROM evidence;

UPDATE measurements SET unit = (SELECT unit FROM owners WHERE source = 'measurements' AND owners.id = measurements.id);
UPDATE health_reports SET unit = (SELECT unit FROM owners WHERE source = 'health_reports' AND owners.id = health_reports.id);
UPDATE incidents SET unit = (SELECT unit FROM owners WHERE source = 'incidents' AND owners.id = incidents.id);
UPDATE operations SET unit = (SELECT unit FROM owners WHERE source = 'operations' AND owners.id = operations.id);
UPDATE settings SET name = substr(name, 1, instr(name, '/')) || 'unit:' || unit
FROM owners WHERE source = 'settings' AND owners.id = settings.rowid;

-- An injection is its unit's alone, and SQLite cannot alter a UNIQUE constraint.
CREATE TABLE unit_injections (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    unit          INTEGER NOT NULL,
    property      INTEGER NOT NULL,
    area          INTEGER NOT NULL,
    value         TEXT    NOT NULL,
    original      TEXT,
    event_nanos   INTEGER,
    owner         TEXT    NOT NULL,
    pid           INTEGER,
    process_start INTEGER,
    owner_ended   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (unit, property, area, owner)
) STRICT;

INSERT INTO unit_injections
SELECT id, unit, property, area, value, original, event_nanos, owner, pid, process_start, owner_ended
FROM injections JOIN owners USING (id) WHERE source = 'injections';

DROP TABLE injections;
ALTER TABLE unit_injections RENAME TO injections;

DROP TABLE owners;
DROP TABLE kinds;
DROP TABLE evidence;

-- An incident is grouped by its unit. One from a file has none, and goes by the file's name.
ALTER TABLE incidents ADD COLUMN origin ANY GENERATED ALWAYS AS (coalesce(unit, device)) VIRTUAL;
DROP INDEX incidents_by_signature;
CREATE INDEX incidents_by_signature ON incidents (origin, signature, time);
CREATE INDEX incidents_by_origin_time ON incidents (origin, device_time);

-- Set where crashes like this one were pruned here or dropped by Android, so that its group's count is a lower bound.
ALTER TABLE incidents ADD COLUMN undercounted INTEGER NOT NULL DEFAULT 0;
UPDATE incidents SET undercounted = 1
WHERE id IN (SELECT max(id) FROM incidents WHERE signature IS NOT NULL GROUP BY device, signature HAVING count(*) >= 1000);
