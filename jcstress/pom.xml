<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lockbench</groupId>
    <artifactId>lockbench</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jcstress</artifactId>
  <description>Stress tests, model checks and seeded bugs.</description>

  <properties>
    <lincheck.version>3.7</lincheck.version>
    <!-- Each of these narrows or widens "mvn verify": see docs/verifying.md. -->
    <subject/>
    <variant/>
    <check/>
    <bug/>
    <plugin/>
    <deep>false</deep>
    <oversubscribe>false</oversubscribe>
    <mutants>false</mutants>
    <mutant/>
    <minutes>0</minutes>
  </properties>

  <!-- JMH must never be among these: its jopt-simple breaks JCStress. -->
  <dependencies>
    <dependency>
      <groupId>org.lockbench</groupId>
      <artifactId>variants</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jcstress</groupId>
      <artifactId>jcstress-core</artifactId>
      <version>${jcstress.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>${lincheck.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck-jvm-agent</artifactId>
      <version>${lincheck.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck-trace</artifactId>
      <version>${lincheck.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <!-- The same as Lincheck's. -->
      <version>9.9.1</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>checks</finalName>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <excludePackageNames>org.lockbench.checks.*</excludePackageNames>
            <!-- The types of Lincheck's nested jar. -->
            <additionalOptions>--module-path "${project.build.directory}/bootstrap.jar" --add-modules bootstrap</additionalOptions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <!-- Lincheck keeps some of its types in a nested jar, where the compiler cannot look. -->
            <id>unpack-lincheck-bootstrap</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip src="${org.jetbrains.lincheck:lincheck-jvm-agent:jar}" dest="${project.build.directory}">
                  <patternset includes="bootstrap.jar"/>
                </unzip>
                <unzip src="${project.build.directory}/bootstrap.jar" dest="${project.build.outputDirectory}">
                  <patternset includes="sun/**"/>
                </unzip>
              </target>
            </configuration>
          </execution>
          <execution>
            <!-- A second main class for checks.jar. -->
            <id>standard-tool</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <jar destfile="${project.build.directory}/jcstress.jar">
                  <manifest>
                    <attribute name="Main-Class" value="org.lockbench.checks.StandardTool"/>
                    <attribute name="Class-Path" value="checks.jar"/>
                  </manifest>
                </jar>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jcstress</groupId>
              <artifactId>jcstress-core</artifactId>
              <version>${jcstress.version}</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs combine.children="append">
            <!-- JCStress's classes carry an annotation that is internal to the JDK. -->
            <arg>-Xlint:-classfile</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- The examples are here only so that the linter reads them. -->
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${maven.multiModuleProjectDirectory}/examples/ticket-lock/src</root>
                <root>${maven.multiModuleProjectDirectory}/examples/bounded-queue/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- At run time Lincheck puts these on the boot class path itself. -->
          <excludes>
            <exclude>sun/**</exclude>
          </excludes>
          <archive>
            <manifest>
              <mainClass>org.lockbench.checks.Verify</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <includeScope>runtime</includeScope>
              <!-- The variants change without changing their version. -->
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
            </configuration>
          </execution>
          <execution>
            <id>sources-to-seed</id>
            <phase>package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.lockbench</groupId>
                  <artifactId>variants</artifactId>
                  <classifier>sources</classifier>
                  <version>${project.version}</version>
                  <overWrite>true</overWrite>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <stripVersion>true</stripVersion>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <properties>
            <configurationParameters>
              jqwik.database =
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>checks</id>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${skipTests}</skip>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${session.executionRootDirectory}</workingDirectory>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-jar</argument>
                <argument>${project.build.directory}/checks.jar</argument>
                <argument>--subject=${subject}</argument>
                <argument>--variant=${variant}</argument>
                <argument>--check=${check}</argument>
                <argument>--bug=${bug}</argument>
                <argument>--plugin=${plugin}</argument>
                <argument>--deep=${deep}</argument>
                <argument>--mutants=${mutants}</argument>
                <argument>--mutant=${mutant}</argument>
                <argument>--minutes=${minutes}</argument>
                <argument>--oversubscribe=${oversubscribe}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <activation>
        <property>
          <name>!library</name>
        </property>
      </activation>
      <dependencies>
        <!-- Only to have benchmarks.jar built first. It puts nothing on a class path. -->
        <dependency>
          <groupId>org.lockbench</groupId>
          <artifactId>jmh</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <!-- The layout check runs this jar. -->
                <id>copy-benchmarks</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <copy file="${maven.multiModuleProjectDirectory}/benchmarks.jar" todir="${project.build.directory}"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>mutants</id>
      <properties>
        <mutants>true</mutants>
      </properties>
    </profile>
    <profile>
      <id>deep</id>
      <properties>
        <deep>true</deep>
      </properties>
    </profile>
    <profile>
      <!-- Tests call their fixture's final helpers while they are built. JDK 17 has no such lint. -->
      <id>newer-jdk</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Xlint:-this-escape</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
