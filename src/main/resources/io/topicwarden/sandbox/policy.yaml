# The policy of a made-up bookshop with a lending library.
# Keys that are left out keep their defaults.
approvals:
  required: 1

naming:
  domains: [catalog, library, member, order, payment, shipping]
  exempt: ["*-dlq"]

protected: [payment.ledger.*]

lifecycle:
  retain-for:
    default: 90d

orphans:
  thresholds:
    default: 90d
    library: 90d
    member: 60d
    order: 30d
    payment: 30d
  # The backup reads topics whether or not anyone needs them.
  ignore-groups: [backup-*]

owners:
  catalog: {team: Catalog, email: catalog@example.com}
  library: {team: Lending, email: lending@example.com}
  member: {team: Membership, email: members@example.com}
  order: {team: Orders, email: orders@example.com}
  payment: {team: Payments, email: payments@example.com}
  shipping: {team: Logistics, email: logistics@example.com}
