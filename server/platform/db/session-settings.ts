import type pg from "pg";

/**
 * Prisma writes times without a zone and ignores the zone of those that it reads, so on a server that is set to local
 * time they would disagree with our own SQL by hours.
 */
export async function applySessionSettings(client: pg.ClientBase): Promise<void> {
  await client.query("SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'");
}
