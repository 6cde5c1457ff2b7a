## Skäl till tips som bara ges i Bolivia och i Hand och fot.

reason-take-top-cards = De { $count } översta korten i högen ger dig mer än att dra.
reason-meld-wilds = Sju kort i en vild kombination blir en bolivia, som ger mycket mer än de vilda korten gör någon annanstans.
reason-foot-meld = Då blir handen tom, så du tar upp foten och spelar vidare.
reason-foot-discard = När du kastar ditt sista kort får du ta upp foten.
