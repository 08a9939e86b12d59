<?xml version="1.0" encoding="UTF-8"?>
<!-- Maproom's teaching map. tools/teaching_map.py writes the connections; edit the rest here. -->
<game>
  <info name="Europe 1941" version="1"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <map>
    <territory name="Germany"/>
    <territory name="Rhineland"/>
    <territory name="Denmark"/>
    <territory name="Norway"/>
    <territory name="Finland"/>
    <territory name="Poland"/>
    <territory name="Danube"/>
    <territory name="Romania"/>
    <territory name="Northern France"/>
    <territory name="Southern France"/>
    <territory name="Northern Italy"/>
    <territory name="Southern Italy"/>
    <territory name="Balkans"/>
    <territory name="Libya"/>
    <territory name="Algeria"/>
    <territory name="Moscow"/>
    <territory name="Leningrad"/>
    <territory name="Stalingrad"/>
    <territory name="Urals"/>
    <territory name="Ukraine"/>
    <territory name="Belarus"/>
    <territory name="Baltic States"/>
    <territory name="England"/>
    <territory name="Scotland"/>
    <territory name="Gibraltar"/>
    <territory name="Egypt"/>
    <territory name="Levant"/>
    <territory name="Persia"/>
    <territory name="Atlantic" water="true"/>
    <territory name="Norwegian Sea" water="true"/>
    <territory name="North Sea" water="true"/>
    <territory name="English Channel" water="true"/>
    <territory name="Baltic Sea" water="true"/>
    <territory name="Western Mediterranean" water="true"/>
    <territory name="Central Mediterranean" water="true"/>
    <territory name="Eastern Mediterranean" water="true"/>
    <connection t1="Algeria" t2="Atlantic"/>
    <connection t1="Algeria" t2="Central Mediterranean"/>
    <connection t1="Algeria" t2="Libya"/>
    <connection t1="Algeria" t2="Western Mediterranean"/>
    <connection t1="Atlantic" t2="England"/>
    <connection t1="Atlantic" t2="English Channel"/>
    <connection t1="Atlantic" t2="Gibraltar"/>
    <connection t1="Atlantic" t2="Northern France"/>
    <connection t1="Atlantic" t2="Norwegian Sea"/>
    <connection t1="Atlantic" t2="Scotland"/>
    <connection t1="Atlantic" t2="Southern France"/>
    <connection t1="Atlantic" t2="Western Mediterranean"/>
    <connection t1="Balkans" t2="Central Mediterranean"/>
    <connection t1="Balkans" t2="Danube"/>
    <connection t1="Balkans" t2="Eastern Mediterranean"/>
    <connection t1="Balkans" t2="Northern Italy"/>
    <connection t1="Balkans" t2="Romania"/>
    <connection t1="Baltic Sea" t2="Baltic States"/>
    <connection t1="Baltic Sea" t2="Denmark"/>
    <connection t1="Baltic Sea" t2="Finland"/>
    <connection t1="Baltic Sea" t2="Germany"/>
    <connection t1="Baltic Sea" t2="Leningrad"/>
    <connection t1="Baltic Sea" t2="North Sea"/>
    <connection t1="Baltic Sea" t2="Poland"/>
    <connection t1="Baltic States" t2="Belarus"/>
    <connection t1="Baltic States" t2="Leningrad"/>
    <connection t1="Baltic States" t2="Poland"/>
    <connection t1="Belarus" t2="Leningrad"/>
    <connection t1="Belarus" t2="Moscow"/>
    <connection t1="Belarus" t2="Poland"/>
    <connection t1="Belarus" t2="Ukraine"/>
    <connection t1="Central Mediterranean" t2="Eastern Mediterranean"/>
    <connection t1="Central Mediterranean" t2="Libya"/>
    <connection t1="Central Mediterranean" t2="Northern Italy"/>
    <connection t1="Central Mediterranean" t2="Southern Italy"/>
    <connection t1="Central Mediterranean" t2="Western Mediterranean"/>
    <connection t1="Danube" t2="Germany"/>
    <connection t1="Danube" t2="Northern Italy"/>
    <connection t1="Danube" t2="Poland"/>
    <connection t1="Danube" t2="Romania"/>
    <connection t1="Danube" t2="Ukraine"/>
    <connection t1="Denmark" t2="Germany"/>
    <connection t1="Denmark" t2="North Sea"/>
    <connection t1="Denmark" t2="Rhineland"/>
    <connection t1="Eastern Mediterranean" t2="Egypt"/>
    <connection t1="Eastern Mediterranean" t2="Levant"/>
    <connection t1="Eastern Mediterranean" t2="Libya"/>
    <connection t1="Egypt" t2="Levant"/>
    <connection t1="Egypt" t2="Libya"/>
    <connection t1="England" t2="English Channel"/>
    <connection t1="England" t2="North Sea"/>
    <connection t1="England" t2="Scotland"/>
    <connection t1="English Channel" t2="North Sea"/>
    <connection t1="English Channel" t2="Northern France"/>
    <connection t1="English Channel" t2="Rhineland"/>
    <connection t1="Finland" t2="Leningrad"/>
    <connection t1="Germany" t2="Northern France"/>
    <connection t1="Germany" t2="Poland"/>
    <connection t1="Germany" t2="Rhineland"/>
    <connection t1="Gibraltar" t2="Western Mediterranean"/>
    <connection t1="Leningrad" t2="Moscow"/>
    <connection t1="Leningrad" t2="Urals"/>
    <connection t1="Levant" t2="Persia"/>
    <connection t1="Moscow" t2="Stalingrad"/>
    <connection t1="Moscow" t2="Ukraine"/>
    <connection t1="Moscow" t2="Urals"/>
    <connection t1="North Sea" t2="Norway"/>
    <connection t1="North Sea" t2="Norwegian Sea"/>
    <connection t1="North Sea" t2="Rhineland"/>
    <connection t1="North Sea" t2="Scotland"/>
    <connection t1="Northern France" t2="Rhineland"/>
    <connection t1="Northern France" t2="Southern France"/>
    <connection t1="Northern Italy" t2="Southern France"/>
    <connection t1="Northern Italy" t2="Southern Italy"/>
    <connection t1="Northern Italy" t2="Western Mediterranean"/>
    <connection t1="Norway" t2="Norwegian Sea"/>
    <connection t1="Norwegian Sea" t2="Scotland"/>
    <connection t1="Persia" t2="Stalingrad"/>
    <connection t1="Poland" t2="Ukraine"/>
    <connection t1="Romania" t2="Ukraine"/>
    <connection t1="Southern France" t2="Western Mediterranean"/>
    <connection t1="Stalingrad" t2="Ukraine"/>
    <connection t1="Stalingrad" t2="Urals"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Germans" optional="false"/>
    <player name="Russians" optional="false"/>
    <player name="British" optional="false"/>
    <player name="Italians" optional="false"/>
    <alliance player="Germans" alliance="Axis"/>
    <alliance player="Russians" alliance="Allies"/>
    <alliance player="British" alliance="Allies"/>
    <alliance player="Italians" alliance="Axis"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="artillery"/>
    <unit name="mech_infantry"/>
    <unit name="armour"/>
    <unit name="aaGun"/>
    <unit name="fighter"/>
    <unit name="tactical_bomber"/>
    <unit name="bomber"/>
    <unit name="transport"/>
    <unit name="submarine"/>
    <unit name="destroyer"/>
    <unit name="cruiser"/>
    <unit name="carrier"/>
    <unit name="battleship"/>
    <unit name="factory_minor"/>
    <unit name="factory_major"/>
    <unit name="airfield"/>
    <unit name="harbour"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Allied"/>
    <relationshipType name="Peace"/>
  </relationshipTypes>
  <gamePlay>
    <delegate name="start" javaClass="games.strategy.triplea.delegate.InitializationDelegate" display="start"/>
    <delegate name="bid" javaClass="games.strategy.triplea.delegate.BidPurchaseDelegate" display="bid"/>
    <delegate name="placeBid" javaClass="games.strategy.triplea.delegate.BidPlaceDelegate" display="placeBid"/>
    <delegate name="tech" javaClass="games.strategy.triplea.delegate.TechnologyDelegate" display="tech"/>
    <delegate name="techActivation" javaClass="games.strategy.triplea.delegate.TechActivationDelegate" display="techActivation"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate" display="purchase"/>
    <delegate name="politics" javaClass="games.strategy.triplea.delegate.PoliticsDelegate" display="politics"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate" display="move"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate" display="battle"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate" display="place"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate" display="endTurn"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate" display="endRound"/>
    <sequence>
      <step name="gameInitDelegate" delegate="start" maxRunCount="1"/>
      <step name="germansBid" delegate="bid" player="Germans" maxRunCount="1"/>
      <step name="germansBidPlace" delegate="placeBid" player="Germans" maxRunCount="1"/>
      <step name="russiansBid" delegate="bid" player="Russians" maxRunCount="1"/>
      <step name="russiansBidPlace" delegate="placeBid" player="Russians" maxRunCount="1"/>
      <step name="britishBid" delegate="bid" player="British" maxRunCount="1"/>
      <step name="britishBidPlace" delegate="placeBid" player="British" maxRunCount="1"/>
      <step name="italiansBid" delegate="bid" player="Italians" maxRunCount="1"/>
      <step name="italiansBidPlace" delegate="placeBid" player="Italians" maxRunCount="1"/>
      <step name="germansTech" delegate="tech" player="Germans"/>
      <step name="germansTechActivation" delegate="techActivation" player="Germans"/>
      <step name="germansPurchase" delegate="purchase" player="Germans"/>
      <step name="germansPolitics" delegate="politics" player="Germans"/>
      <step name="germansCombatMove" delegate="move" player="Germans"/>
      <step name="germansBattle" delegate="battle" player="Germans"/>
      <step name="germansNonCombatMove" delegate="move" player="Germans"/>
      <step name="germansPlace" delegate="place" player="Germans"/>
      <step name="germansEndTurn" delegate="endTurn" player="Germans"/>
      <step name="russiansTech" delegate="tech" player="Russians"/>
      <step name="russiansTechActivation" delegate="techActivation" player="Russians"/>
      <step name="russiansPurchase" delegate="purchase" player="Russians"/>
      <step name="russiansPolitics" delegate="politics" player="Russians"/>
      <step name="russiansCombatMove" delegate="move" player="Russians"/>
      <step name="russiansBattle" delegate="battle" player="Russians"/>
      <step name="russiansNonCombatMove" delegate="move" player="Russians"/>
      <step name="russiansPlace" delegate="place" player="Russians"/>
      <step name="russiansEndTurn" delegate="endTurn" player="Russians"/>
      <step name="britishTech" delegate="tech" player="British"/>
      <step name="britishTechActivation" delegate="techActivation" player="British"/>
      <step name="britishPurchase" delegate="purchase" player="British"/>
      <step name="britishPolitics" delegate="politics" player="British"/>
      <step name="britishCombatMove" delegate="move" player="British"/>
      <step name="britishBattle" delegate="battle" player="British"/>
      <step name="britishNonCombatMove" delegate="move" player="British"/>
      <step name="britishPlace" delegate="place" player="British"/>
      <step name="britishEndTurn" delegate="endTurn" player="British"/>
      <step name="italiansTech" delegate="tech" player="Italians"/>
      <step name="italiansTechActivation" delegate="techActivation" player="Italians"/>
      <step name="italiansPurchase" delegate="purchase" player="Italians"/>
      <step name="italiansPolitics" delegate="politics" player="Italians"/>
      <step name="italiansCombatMove" delegate="move" player="Italians"/>
      <step name="italiansBattle" delegate="battle" player="Italians"/>
      <step name="italiansNonCombatMove" delegate="move" player="Italians"/>
      <step name="italiansPlace" delegate="place" player="Italians"/>
      <step name="italiansEndTurn" delegate="endTurn" player="Italians"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buy_infantry"><cost resource="PUs" quantity="3"/><result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionRule name="buy_artillery"><cost resource="PUs" quantity="4"/><result resourceOrUnit="artillery" quantity="1"/></productionRule>
    <productionRule name="buy_mech_infantry"><cost resource="PUs" quantity="4"/><result resourceOrUnit="mech_infantry" quantity="1"/></productionRule>
    <productionRule name="buy_armour"><cost resource="PUs" quantity="6"/><result resourceOrUnit="armour" quantity="1"/></productionRule>
    <productionRule name="buy_aaGun"><cost resource="PUs" quantity="5"/><result resourceOrUnit="aaGun" quantity="1"/></productionRule>
    <productionRule name="buy_fighter"><cost resource="PUs" quantity="10"/><result resourceOrUnit="fighter" quantity="1"/></productionRule>
    <productionRule name="buy_tactical_bomber"><cost resource="PUs" quantity="11"/><result resourceOrUnit="tactical_bomber" quantity="1"/></productionRule>
    <productionRule name="buy_bomber"><cost resource="PUs" quantity="12"/><result resourceOrUnit="bomber" quantity="1"/></productionRule>
    <productionRule name="buy_transport"><cost resource="PUs" quantity="7"/><result resourceOrUnit="transport" quantity="1"/></productionRule>
    <productionRule name="buy_submarine"><cost resource="PUs" quantity="6"/><result resourceOrUnit="submarine" quantity="1"/></productionRule>
    <productionRule name="buy_destroyer"><cost resource="PUs" quantity="8"/><result resourceOrUnit="destroyer" quantity="1"/></productionRule>
    <productionRule name="buy_cruiser"><cost resource="PUs" quantity="12"/><result resourceOrUnit="cruiser" quantity="1"/></productionRule>
    <productionRule name="buy_carrier"><cost resource="PUs" quantity="16"/><result resourceOrUnit="carrier" quantity="1"/></productionRule>
    <productionRule name="buy_battleship"><cost resource="PUs" quantity="20"/><result resourceOrUnit="battleship" quantity="1"/></productionRule>
    <productionRule name="buy_factory_minor"><cost resource="PUs" quantity="12"/><result resourceOrUnit="factory_minor" quantity="1"/></productionRule>
    <productionRule name="buy_factory_major"><cost resource="PUs" quantity="30"/><result resourceOrUnit="factory_major" quantity="1"/></productionRule>
    <productionRule name="buy_airfield"><cost resource="PUs" quantity="15"/><result resourceOrUnit="airfield" quantity="1"/></productionRule>
    <productionRule name="buy_harbour"><cost resource="PUs" quantity="15"/><result resourceOrUnit="harbour" quantity="1"/></productionRule>
    <repairRule name="repair_factory_minor"><cost resource="PUs" quantity="1"/><result resourceOrUnit="factory_minor" quantity="1"/></repairRule>
    <repairRule name="repair_factory_major"><cost resource="PUs" quantity="1"/><result resourceOrUnit="factory_major" quantity="1"/></repairRule>
    <repairRule name="repair_airfield"><cost resource="PUs" quantity="1"/><result resourceOrUnit="airfield" quantity="1"/></repairRule>
    <repairRule name="repair_harbour"><cost resource="PUs" quantity="1"/><result resourceOrUnit="harbour" quantity="1"/></repairRule>
    <productionFrontier name="production">
      <frontierRules name="buy_infantry"/>
      <frontierRules name="buy_artillery"/>
      <frontierRules name="buy_mech_infantry"/>
      <frontierRules name="buy_armour"/>
      <frontierRules name="buy_aaGun"/>
      <frontierRules name="buy_fighter"/>
      <frontierRules name="buy_tactical_bomber"/>
      <frontierRules name="buy_bomber"/>
      <frontierRules name="buy_transport"/>
      <frontierRules name="buy_submarine"/>
      <frontierRules name="buy_destroyer"/>
      <frontierRules name="buy_cruiser"/>
      <frontierRules name="buy_carrier"/>
      <frontierRules name="buy_battleship"/>
      <frontierRules name="buy_factory_minor"/>
      <frontierRules name="buy_factory_major"/>
      <frontierRules name="buy_airfield"/>
      <frontierRules name="buy_harbour"/>
    </productionFrontier>
    <repairFrontier name="repair">
      <repairRules name="repair_factory_minor"/>
      <repairRules name="repair_factory_major"/>
      <repairRules name="repair_airfield"/>
      <repairRules name="repair_harbour"/>
    </repairFrontier>
    <playerProduction player="Germans" frontier="production"/>
    <playerProduction player="Russians" frontier="production"/>
    <playerProduction player="British" frontier="production"/>
    <playerProduction player="Italians" frontier="production"/>
    <playerRepair player="Germans" frontier="repair"/>
    <playerRepair player="Russians" frontier="repair"/>
    <playerRepair player="British" frontier="repair"/>
    <playerRepair player="Italians" frontier="repair"/>
  </production>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="British" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Italians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="movement" value="1"/>
      <option name="transportCost" value="2"/>
      <option name="isInfantry" value="true"/>
      <option name="artillerySupportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="movement" value="1"/>
      <option name="transportCost" value="3"/>
      <option name="artillery" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="transportCost" value="3"/>
      <option name="artillerySupportable" value="true"/>
      <option name="receivesAbilityWhenWith" value="canBlitz:armour"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="movement" value="2"/>
      <option name="transportCost" value="3"/>
      <option name="canBlitz" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="movement" value="1"/>
      <option name="transportCost" value="3"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="maxAAattacks" value="3"/>
      <option name="canNotMoveDuringCombatMove" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="4"/>
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="carrierCost" value="1"/>
      <option name="canScramble" value="true"/>
      <option name="maxScrambleDistance" value="1"/>
      <option name="canEscort" value="true"/>
      <option name="canIntercept" value="true"/>
      <option name="airAttack" value="1"/>
      <option name="airDefense" value="1"/>
      <option name="blockade" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="tactical_bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="carrierCost" value="1"/>
      <option name="canScramble" value="true"/>
      <option name="maxScrambleDistance" value="1"/>
      <option name="isStrategicBomber" value="true"/>
      <option name="bombingTargets" value="airfield:harbour"/>
      <option name="airAttack" value="1"/>
      <option name="blockade" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="4"/>
      <option name="defense" value="1"/>
      <option name="movement" value="6"/>
      <option name="isAir" value="true"/>
      <option name="isStrategicBomber" value="true"/>
      <option name="bombingBonus" value="2"/>
      <option name="airAttack" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="transportCapacity" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="submarine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
      <option name="defense" value="1"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="isSub" value="true"/>
      <option name="blockade" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="destroyer" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="isDestroyer" value="true"/>
      <option name="blockade" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="cruiser" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="canBombard" value="true"/>
      <option name="blockade" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="carrier" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="0"/>
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="hitPoints" value="2"/>
      <option name="carrierCapacity" value="2"/>
      <option name="whenCombatDamaged" value="unitsMayNotLandOnCarrier" count="1:2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="4"/>
      <option name="defense" value="4"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="hitPoints" value="2"/>
      <option name="canBombard" value="true"/>
      <option name="blockade" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="canProduceXUnits" value="3"/>
      <option name="maxDamage" value="6"/>
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="canProduceXUnits" value="10"/>
      <option name="maxDamage" value="20"/>
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="3"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"/>
      <option name="special" value="canOnlyPlaceInOriginalTerritories"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="air"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="2"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="isAirBase" value="true"/>
      <option name="maxScrambleCount" value="3"/>
      <option name="givesMovement" value="1:fighter"/>
      <option name="givesMovement" value="1:tactical_bomber"/>
      <option name="givesMovement" value="1:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="harbour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="sea"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="2"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="repairsUnits" value="battleship:carrier"/>
      <option name="givesMovement" value="1:transport"/>
      <option name="givesMovement" value="1:submarine"/>
      <option name="givesMovement" value="1:destroyer"/>
      <option name="givesMovement" value="1:cruiser"/>
      <option name="givesMovement" value="1:carrier"/>
      <option name="givesMovement" value="1:battleship"/>
    </attachment>
    <attachment name="supportAttachment_fighter" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="cover"/>
      <option name="players" value="Germans:Russians:British:Italians"/>
    </attachment>
    <attachment name="supportAttachment_armour" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="cover"/>
      <option name="players" value="Germans:Russians:British:Italians"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="war"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Allied" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="allied"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Peace" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="neutral"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Germany" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="6"/>
      <option name="capital" value="Germans"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Rhineland" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Denmark" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Norway" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Finland" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Poland" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Danube" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Romania" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Northern France" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Southern France" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Northern Italy" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Southern Italy" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
      <option name="capital" value="Italians"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Balkans" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Libya" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Algeria" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Moscow" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="6"/>
      <option name="capital" value="Russians"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Leningrad" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Stalingrad" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Urals" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="7"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Ukraine" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Belarus" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Baltic States" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="England" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="capital" value="British"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Scotland" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Gibraltar" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Egypt" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Levant" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Persia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Atlantic" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="blockadeZone" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Central Mediterranean" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="blockadeZone" value="true"/>
    </attachment>
    <attachment name="canalAttachmentDenmark" attachTo="North Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Danish Straits"/>
      <option name="landTerritories" value="Denmark"/>
    </attachment>
    <attachment name="canalAttachmentDenmark" attachTo="Baltic Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Danish Straits"/>
      <option name="landTerritories" value="Denmark"/>
    </attachment>
    <attachment name="canalAttachmentGibraltar" attachTo="Atlantic" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Strait of Gibraltar"/>
      <option name="landTerritories" value="Gibraltar"/>
      <option name="excludedUnits" value="submarine:fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="canalAttachmentGibraltar" attachTo="Western Mediterranean" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Strait of Gibraltar"/>
      <option name="landTerritories" value="Gibraltar"/>
      <option name="excludedUnits" value="submarine:fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="objectiveAttachment_Germans_1_Swedish_Iron" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/>
      <option name="alliedOwnershipTerritories" value="Norway:Denmark" count="2"/>
    </attachment>
    <attachment name="objectiveAttachment_Russians_1_Arctic_Convoys" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/>
      <option name="alliedOwnershipTerritories" value="Leningrad:Scotland" count="2"/>
    </attachment>
    <attachment name="objectiveAttachment_British_1_Route_To_India" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="5"/>
      <option name="alliedOwnershipTerritories" value="Gibraltar:Egypt" count="2"/>
    </attachment>
    <attachment name="objectiveAttachment_Italians_1_Our_Sea" attachTo="Italians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/>
      <option name="alliedOwnershipTerritories" value="Libya:Egypt:Balkans" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Peace_In_The_East" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Germans:Russians:Peace"/>
    </attachment>
    <attachment name="conditionAttachment_From_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
    </attachment>
    <attachment name="politicalActionAttachment_Germans_To_War_With_Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Peace_In_The_East"/>
      <option name="relationshipChange" value="Germans:Russians:War"/>
      <option name="relationshipChange" value="Italians:Russians:War"/>
      <option name="relationshipChange" value="British:Russians:Allied"/>
      <option name="text" value="NONE"/>
    </attachment>
    <attachment name="politicalActionAttachment_Russians_To_War_With_Axis" attachTo="Russians" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Peace_In_The_East:conditionAttachment_From_Round_2"/>
      <option name="relationshipChange" value="Germans:Russians:War"/>
      <option name="relationshipChange" value="Italians:Russians:War"/>
      <option name="relationshipChange" value="British:Russians:Allied"/>
      <option name="text" value="NONE"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Germany" owner="Germans"/>
      <territoryOwner territory="Rhineland" owner="Germans"/>
      <territoryOwner territory="Denmark" owner="Germans"/>
      <territoryOwner territory="Norway" owner="Germans"/>
      <territoryOwner territory="Finland" owner="Germans"/>
      <territoryOwner territory="Poland" owner="Germans"/>
      <territoryOwner territory="Danube" owner="Germans"/>
      <territoryOwner territory="Romania" owner="Germans"/>
      <territoryOwner territory="Northern France" owner="Germans"/>
      <territoryOwner territory="Southern France" owner="Germans"/>
      <territoryOwner territory="Northern Italy" owner="Italians"/>
      <territoryOwner territory="Southern Italy" owner="Italians"/>
      <territoryOwner territory="Balkans" owner="Italians"/>
      <territoryOwner territory="Libya" owner="Italians"/>
      <territoryOwner territory="Algeria" owner="Italians"/>
      <territoryOwner territory="Moscow" owner="Russians"/>
      <territoryOwner territory="Leningrad" owner="Russians"/>
      <territoryOwner territory="Stalingrad" owner="Russians"/>
      <territoryOwner territory="Urals" owner="Russians"/>
      <territoryOwner territory="Ukraine" owner="Russians"/>
      <territoryOwner territory="Belarus" owner="Russians"/>
      <territoryOwner territory="Baltic States" owner="Russians"/>
      <territoryOwner territory="England" owner="British"/>
      <territoryOwner territory="Scotland" owner="British"/>
      <territoryOwner territory="Gibraltar" owner="British"/>
      <territoryOwner territory="Egypt" owner="British"/>
      <territoryOwner territory="Levant" owner="British"/>
      <territoryOwner territory="Persia" owner="British"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Germany" quantity="4" owner="Germans"/>
      <unitPlacement unitType="artillery" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="armour" territory="Germany" quantity="2" owner="Germans"/>
      <unitPlacement unitType="fighter" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="bomber" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="aaGun" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="factory_major" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Rhineland" quantity="3" owner="Germans"/>
      <unitPlacement unitType="fighter" territory="Rhineland" quantity="1" owner="Germans"/>
      <unitPlacement unitType="airfield" territory="Rhineland" quantity="1" owner="Germans"/>
      <unitPlacement unitType="factory_minor" territory="Rhineland" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Denmark" quantity="2" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Norway" quantity="2" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Finland" quantity="3" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Poland" quantity="7" owner="Germans"/>
      <unitPlacement unitType="artillery" territory="Poland" quantity="2" owner="Germans"/>
      <unitPlacement unitType="mech_infantry" territory="Poland" quantity="1" owner="Germans"/>
      <unitPlacement unitType="armour" territory="Poland" quantity="2" owner="Germans"/>
      <unitPlacement unitType="tactical_bomber" territory="Poland" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Danube" quantity="2" owner="Germans"/>
      <unitPlacement unitType="armour" territory="Danube" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Romania" quantity="4" owner="Germans"/>
      <unitPlacement unitType="artillery" territory="Romania" quantity="1" owner="Germans"/>
      <unitPlacement unitType="fighter" territory="Romania" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Northern France" quantity="4" owner="Germans"/>
      <unitPlacement unitType="artillery" territory="Northern France" quantity="1" owner="Germans"/>
      <unitPlacement unitType="harbour" territory="Northern France" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Southern France" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Northern Italy" quantity="2" owner="Italians"/>
      <unitPlacement unitType="artillery" territory="Northern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="factory_minor" territory="Northern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="infantry" territory="Southern Italy" quantity="3" owner="Italians"/>
      <unitPlacement unitType="armour" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="fighter" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="aaGun" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="factory_major" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="airfield" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="harbour" territory="Southern Italy" quantity="1" owner="Italians"/>
      <unitPlacement unitType="infantry" territory="Balkans" quantity="2" owner="Italians"/>
      <unitPlacement unitType="infantry" territory="Libya" quantity="3" owner="Italians"/>
      <unitPlacement unitType="artillery" territory="Libya" quantity="1" owner="Italians"/>
      <unitPlacement unitType="armour" territory="Libya" quantity="1" owner="Italians"/>
      <unitPlacement unitType="infantry" territory="Algeria" quantity="1" owner="Italians"/>
      <unitPlacement unitType="infantry" territory="Moscow" quantity="7" owner="Russians"/>
      <unitPlacement unitType="artillery" territory="Moscow" quantity="1" owner="Russians"/>
      <unitPlacement unitType="armour" territory="Moscow" quantity="2" owner="Russians"/>
      <unitPlacement unitType="fighter" territory="Moscow" quantity="1" owner="Russians"/>
      <unitPlacement unitType="tactical_bomber" territory="Moscow" quantity="1" owner="Russians"/>
      <unitPlacement unitType="aaGun" territory="Moscow" quantity="1" owner="Russians"/>
      <unitPlacement unitType="factory_major" territory="Moscow" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Leningrad" quantity="6" owner="Russians"/>
      <unitPlacement unitType="artillery" territory="Leningrad" quantity="1" owner="Russians"/>
      <unitPlacement unitType="fighter" territory="Leningrad" quantity="1" owner="Russians"/>
      <unitPlacement unitType="factory_minor" territory="Leningrad" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Stalingrad" quantity="4" owner="Russians"/>
      <unitPlacement unitType="armour" territory="Stalingrad" quantity="1" owner="Russians"/>
      <unitPlacement unitType="factory_minor" territory="Stalingrad" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Urals" quantity="3" owner="Russians"/>
      <unitPlacement unitType="mech_infantry" territory="Urals" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Ukraine" quantity="5" owner="Russians"/>
      <unitPlacement unitType="artillery" territory="Ukraine" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Belarus" quantity="3" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Baltic States" quantity="2" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="England" quantity="4" owner="British"/>
      <unitPlacement unitType="artillery" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="armour" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="fighter" territory="England" quantity="2" owner="British"/>
      <unitPlacement unitType="bomber" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="aaGun" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="factory_major" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="airfield" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="harbour" territory="England" quantity="1" owner="British"/>
      <unitPlacement unitType="infantry" territory="Scotland" quantity="2" owner="British"/>
      <unitPlacement unitType="infantry" territory="Gibraltar" quantity="1" owner="British"/>
      <unitPlacement unitType="harbour" territory="Gibraltar" quantity="1" owner="British"/>
      <unitPlacement unitType="infantry" territory="Egypt" quantity="6" owner="British"/>
      <unitPlacement unitType="artillery" territory="Egypt" quantity="1" owner="British"/>
      <unitPlacement unitType="armour" territory="Egypt" quantity="1" owner="British"/>
      <unitPlacement unitType="fighter" territory="Egypt" quantity="1" owner="British"/>
      <unitPlacement unitType="factory_minor" territory="Egypt" quantity="1" owner="British"/>
      <unitPlacement unitType="infantry" territory="Levant" quantity="2" owner="British"/>
      <unitPlacement unitType="infantry" territory="Persia" quantity="1" owner="British"/>
      <unitPlacement unitType="destroyer" territory="Atlantic" quantity="1" owner="British"/>
      <unitPlacement unitType="cruiser" territory="Atlantic" quantity="1" owner="British"/>
      <unitPlacement unitType="transport" territory="Atlantic" quantity="1" owner="British"/>
      <unitPlacement unitType="battleship" territory="Norwegian Sea" quantity="1" owner="British"/>
      <unitPlacement unitType="destroyer" territory="Norwegian Sea" quantity="1" owner="British"/>
      <unitPlacement unitType="transport" territory="Norwegian Sea" quantity="1" owner="British"/>
      <unitPlacement unitType="submarine" territory="North Sea" quantity="2" owner="Germans"/>
      <unitPlacement unitType="cruiser" territory="Baltic Sea" quantity="1" owner="Germans"/>
      <unitPlacement unitType="transport" territory="Baltic Sea" quantity="1" owner="Germans"/>
      <unitPlacement unitType="battleship" territory="Central Mediterranean" quantity="1" owner="Italians"/>
      <unitPlacement unitType="destroyer" territory="Central Mediterranean" quantity="1" owner="Italians"/>
      <unitPlacement unitType="transport" territory="Central Mediterranean" quantity="1" owner="Italians"/>
      <unitPlacement unitType="cruiser" territory="Eastern Mediterranean" quantity="1" owner="British"/>
      <unitPlacement unitType="destroyer" territory="Eastern Mediterranean" quantity="1" owner="British"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Germans" resource="PUs" quantity="26"/>
      <resourceGiven player="Russians" resource="PUs" quantity="25"/>
      <resourceGiven player="British" resource="PUs" quantity="21"/>
      <resourceGiven player="Italians" resource="PUs" quantity="12"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship type="Peace" player1="Germans" player2="Russians" roundValue="1"/>
      <relationship type="War" player1="Germans" player2="British" roundValue="1"/>
      <relationship type="Allied" player1="Germans" player2="Italians" roundValue="1"/>
      <relationship type="Peace" player1="Russians" player2="British" roundValue="1"/>
      <relationship type="Peace" player1="Russians" player2="Italians" roundValue="1"/>
      <relationship type="War" player1="British" player2="Italians" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="mapName" value="europe-1941" editable="false"/>
    <property name="Axis Honorable Victory VCs" value="7" editable="false"/>
    <property name="Allies Honorable Victory VCs" value="8" editable="false"/>
    <property name="Honorable Surrender" value="true" editable="false"/>
    <property name="Use Politics" value="true" editable="false"/>
    <property name="National Objectives" value="true" editable="false"/>
    <property name="WW2V3" value="true" editable="false"/>
    <property name="WW2V3 Tech Model" value="true" editable="false"/>
    <property name="Remove All Tech Tokens At End Of Turn" value="true" editable="false"/>
    <property name="LHTR Heavy Bombers" value="true" editable="false"/>
    <property name="Choose AA Casualties" value="true" editable="false"/>
    <property name="AA Territory Restricted" value="true" editable="false"/>
    <property name="Multiple AA Per Territory" value="true" editable="false"/>
    <property name="Units Repair Hits Start Turn" value="true" editable="false"/>
    <property name="Two HitPoint Units Require Repair Facilities" value="true" editable="false"/>
    <property name="Units May Give Bonus Movement" value="true" editable="false"/>
    <property name="Units Can Be Changed On Capture" value="true" editable="false"/>
    <property name="Unit Placement Restrictions" value="true" editable="false"/>
    <property name="Scramble Rules In Effect" value="true" editable="false"/>
    <property name="Scrambled Units Return To Base" value="true" editable="false"/>
    <property name="Scramble To Sea Only" value="true" editable="false"/>
    <property name="Scramble To Any Amphibious Assault" value="true" editable="false"/>
    <property name="Raids May Be Preceeded By Air Battles" value="true" editable="false"/>
    <property name="Damage From Bombing Done To Units Instead Of Territories" value="true" editable="false"/>
    <property name="Use Bombing Max Dice Sides And Bonus" value="true" editable="false"/>
    <property name="Shore Bombard Per Ground Unit Restricted" value="true" editable="false"/>
    <property name="Naval Bombard Casualties Return Fire" value="true" editable="false"/>
    <property name="Partial Amphibious Retreat" value="true" editable="false"/>
    <property name="Air Attack Sub Restricted" value="true" editable="false"/>
    <property name="Transport Casualties Restricted" value="true" editable="false"/>
    <property name="Unescorted Transport Dies" value="true" editable="false"/>
    <property name="Ignore Transport In Movement" value="true" editable="false"/>
    <property name="Ignore Sub In Movement" value="true" editable="false"/>
    <property name="Sub Retreat Before Battle" value="true" editable="false"/>
    <property name="Submersible Subs" value="true" editable="false"/>
    <property name="Defending Subs Sneak Attack" value="true" editable="false"/>
    <property name="Subs Can End NonCombat Move With Enemies" value="true" editable="false"/>
    <property name="Submarines Prevent Unescorted Amphibious Assaults" value="true" editable="false"/>
    <property name="Convoy Blockades Roll Dice For Cost" value="true" editable="false"/>
    <property name="Allied Air Dependents" value="true" editable="false"/>
    <property name="Surviving Air Move To Land" value="true" editable="false"/>
    <property name="Produce fighters on carriers" value="true" editable="false"/>
    <property name="Produce new fighters on old carriers" value="true" editable="false"/>
    <property name="Unit Placement In Enemy Seas" value="true" editable="false"/>
    <property name="Unplaced units live when not placed" value="true" editable="false"/>
    <property name="Blitz Through Factories And AA Restricted" value="true" editable="false"/>
    <property name="Placement Restricted By Factory" value="true" editable="false"/>
  </propertyList>
</game>
