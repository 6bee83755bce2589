"use client";

import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Field } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { TakedownButton } from "../workshop/moderation";
import { publicPath } from "../workshop/paths";
import { VariantRow } from "../workshop/variant-row";

export function WorkshopSwitch(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().variant.standing.queryOptions());
  return (
    <Section title={t("workshop:title")}>
      <Loaded query={query}>
        {({ isOpen }) => (
          <>
            <p>{isOpen ? t("workshop:admin.isOpen") : t("workshop:admin.isClosed")}</p>
            <div className="flex flex-wrap gap-2">
              <ActionButton action={() => api.admin.setWorkshop.mutate({ isOpen: !isOpen })}>
                {isOpen ? t("workshop:admin.close") : t("workshop:admin.open")}
              </ActionButton>
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function VariantList(): ReactNode {
  const t = useWords();
  const [search, setSearch] = useState("");
  const query = useInfiniteQuery(
    useTRPC().admin.variants.infiniteQueryOptions(
      { search },
      { getNextPageParam: ({ nextCursor }) => nextCursor, placeholderData: keepPreviousData },
    ),
  );
  return (
    <Section title={t("workshop:admin.title")}>
      <Field
        label={t("workshop:admin.search")}
        hint={t("workshop:admin.hint")}
        type="search"
        required={false}
        maxLength={100}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={query}>
        {({ pages }) => (
          <Rows empty={t("workshop:admin.none")}>
            {pages
              .flatMap(({ items }) => items)
              .map((variant) => (
                <VariantRow key={variant.id} variant={variant} href={publicPath(variant.id)} showsStanding>
                  <TakedownButton variant={variant} />
                </VariantRow>
              ))}
          </Rows>
        )}
      </Loaded>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t("workshop:older")}
        </Button>
      )}
    </Section>
  );
}
