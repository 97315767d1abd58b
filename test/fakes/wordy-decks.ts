// Decks as people draft them, with bullets of more than twelve words.
export const SALES_REVIEW = `---
marp: true
---

## Where we stand

- It is important to note that the pipeline for Q4 is currently looking very strong
- Revenue grew by 12% in the third quarter, driven mainly by renewals in the Nordic region
- There are three large accounts that have not yet signed their renewal for next year
- Churn among small customers rose to 4.1% because the onboarding emails stopped going out in July
- The support team closed 1,200 tickets this quarter, which is the highest number we have ever seen

---

## What we learned

- Customers who attend a training session in their first month are far more likely to renew
- Most of the deals that we lost went to a cheaper rival with fewer features
- The new pricing page is performing well, but the checkout still loses a third of visitors
- Our partners are able to sell the basic plan without any help from our own team
- Discounts above 20% do not shorten the sales cycle; they only reduce the margin on the deal

---

## Next quarter

- We will hire two account managers in order to cover the growing demand in Germany
- We need to make a decision on the reseller program prior to the board meeting in March
- We are going to review the forecast on a weekly basis and share it with the whole company
- Marketing will launch the autumn campaign in October and report the first results by mid-November
- There is a risk that the migration to the new billing system slips into January
- Finance will conduct a review of all travel spending (flights, hotels and conference fees)
`;

export const LIBRARY_PROJECT = `---
marp: true
---

## Progress

- The new catalogue went live in all six branches on 3 March, two weeks later than planned
- Around 80% of our members have now logged in to the new system at least once
- Staff in the smaller branches are still spending a large number of hours on manual data entry
- The self-service kiosks have been really popular with families and with students during the exam period
- We have migrated 240,000 records so far, and the remaining ones will follow by the summer

---

## Problems

- Reservations sometimes fail due to the fact that the two databases are not yet in sync
- The supplier has promised a fix for April, although they have missed two earlier dates
- Older members find the search page confusing and often ask for help at the front desk
- We cannot switch off the old server until the auditors have signed off the fines data
- It should be noted that the training budget for this year has already been spent

---

## Decisions

- We would like the committee to approve an extra £18,000 for a part-time trainer
- Extend the opening hours on Saturdays so that working parents can get help in person
- The mobile library will get the new system last: its internet connection is too unreliable
- We will carry out an evaluation of the kiosks at the end of the year
- If the fix does not arrive by May, we will withhold the final payment to the supplier
- There are plans to share the catalogue with the university library from next autumn
`;
